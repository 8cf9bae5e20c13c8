<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Declarations</name>
    <message>
        <source>Placement JSON</source>
        <translation>摆放数据 JSON</translation>
    </message>
    <message>
        <source>FBX scene</source>
        <translation>FBX 场景</translation>
    </message>
    <message>
        <source>Binary glTF scene</source>
        <translation>二进制 glTF 场景</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Split large blocks</source>
        <translation>拆分大块</translation>
    </message>
    <message>
        <source>On: an oversize block takes several rocks. Off: it takes one giant rock.</source>
        <translation>开：过大的块放多块岩石。关：只放一块巨石。</translation>
    </message>
    <message>
        <source>Split beyond</source>
        <translation>拆分长度</translation>
    </message>
    <message>
        <source>A block longer than this is halved. More leaves larger rocks.</source>
        <translation>超过此长度的块会对半拆开。调大则保留更大的岩石。</translation>
    </message>
    <message>
        <source>Drop largest</source>
        <translation>舍弃最大块</translation>
    </message>
    <message>
        <source>Leaves this many of the largest blocks bare, to be dressed by hand.</source>
        <translation>最大的这几个块留空，供手工摆放。</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Block boxes</source>
        <translation>块包围盒</translation>
    </message>
    <message>
        <source>Gives each block a box, the largest first.</source>
        <translation>为每个块生成包围盒，从最大的开始。</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>个盒</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>One cut per step, in order. A step cuts necks up to twice as wide as itself: large steps part broad faces, small ones part ledges. Auto is a ladder down from the rock size.</source>
        <translation>每个步长依次切一次。步长可切开宽度不超过其两倍的窄颈：大步长分开宽阔的崖面，小步长分开岩架。“自动”是从岩石大小逐级递减的一组步长。</translation>
    </message>
    <message>
        <source>Step %1: cores at %2 m</source>
        <translation>第 %1 步：%2 米处的核心</translation>
    </message>
    <message>
        <source>Cut at necks</source>
        <translation>窄颈切分</translation>
    </message>
    <message>
        <source>Cuts the steep ground, too finely, wherever it narrows.</source>
        <translation>在陡坡变窄处切开，故意切得过细。</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>个片区</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Irons out wiggles shorter than this. More gives calmer lines and rounds off corners.</source>
        <translation>抹平短于此长度的波折。调大则线条更平缓，转角更圆。</translation>
    </message>
    <message>
        <source>Join gap</source>
        <translation>连接间距</translation>
    </message>
    <message>
        <source>Lines whose ends are nearer than this, or than three cells, become one.</source>
        <translation>端点间距小于此值（或三格）的线会连成一条。</translation>
    </message>
    <message>
        <source>Upper edges</source>
        <translation>上缘线</translation>
    </message>
    <message>
        <source>Reduces each strip to the line along its top, and joins lines that meet.</source>
        <translation>把每个条带简化为沿其顶部的线，并连接相接的线。</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>条线</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>Ground steeper than this gets rocks. Less takes in gentler hillsides.</source>
        <translation>比此更陡的地面会放置岩石。调小则包含更缓的山坡。</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Averages the slope over this distance. More gives calmer outlines and loses small ledges.</source>
        <translation>在此距离内对坡度取平均。调大则轮廓更平缓，但会丢失小岩架。</translation>
    </message>
    <message>
        <source>Least area</source>
        <translation>最小面积</translation>
    </message>
    <message>
        <source>Steep patches smaller than this stay bare.</source>
        <translation>小于此面积的陡坡不放岩石。</translation>
    </message>
    <message>
        <source>Least height</source>
        <translation>最小高度</translation>
    </message>
    <message>
        <source>Steep patches lower than this, foot to top, stay bare.</source>
        <translation>从坡脚到坡顶低于此高度的陡坡不放岩石。</translation>
    </message>
    <message>
        <source>Slope mask</source>
        <translation>坡度遮罩</translation>
    </message>
    <message>
        <source>Finds the steep ground.</source>
        <translation>找出陡坡。</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>个区域</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>How much face one mass takes. Larger ones need broader faces.</source>
        <translation>一个岩体占据的崖面大小。越大，所需的崖面越宽。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>More packs the broad faces with masses; less leaves them to ordinary rocks.</source>
        <translation>调大则宽阔崖面布满岩体；调小则留给普通岩石。</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Large masses</source>
        <translation>大型岩体</translation>
    </message>
    <message>
        <source>Gives broad faces a few large boxes, whose rocks replace the ones beneath.</source>
        <translation>在宽阔崖面上放几个大包围盒，其岩石会取代下面的岩石。</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>多样性</translation>
    </message>
    <message>
        <source>More mixes the prefabs and keeps neighbours unlike. Less always takes the best fit.</source>
        <translation>调大则混用预制体，相邻岩石各不相同。调小则总选最合适的。</translation>
    </message>
    <message>
        <source>Stretch limit</source>
        <translation>拉伸上限</translation>
    </message>
    <message>
        <source>How much more a prefab may be scaled one way than another. Less keeps its shape and texture true; more fits the face better.</source>
        <translation>预制体各方向缩放可相差多少。调小则保持形状和纹理；调大则更贴合崖面。</translation>
    </message>
    <message>
        <source>times</source>
        <translation>倍</translation>
    </message>
    <message>
        <source>Largest box</source>
        <translation>最大包围盒</translation>
    </message>
    <message>
        <source>A run or block longer than this takes several rocks. Masses are exempt.</source>
        <translation>超过此长度的连段或块会放多块岩石。岩体不受此限。</translation>
    </message>
    <message>
        <source>Match prefabs</source>
        <translation>匹配预制体</translation>
    </message>
    <message>
        <source>Picks the prefab whose size and proportions suit each box.</source>
        <translation>为每个包围盒挑选大小和比例合适的预制体。</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Target area</source>
        <translation>目标面积</translation>
    </message>
    <message>
        <source>Pieces join until they are about this large. More gives fewer.</source>
        <translation>片区合并到约此大小为止。调大则片区更少。</translation>
    </message>
    <message>
        <source>Target aspect</source>
        <translation>目标长宽比</translation>
    </message>
    <message>
        <source>How long a joined piece may be for its width. Less keeps pieces compact.</source>
        <translation>合并后的片区允许多狭长。调小则片区更紧凑。</translation>
    </message>
    <message>
        <source>Before merging</source>
        <translation>合并前</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Merge pieces</source>
        <translation>合并片区</translation>
    </message>
    <message>
        <source>Joins neighbouring pieces towards a target size and shape.</source>
        <translation>按目标大小和形状合并相邻片区。</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>%1 m²</source>
        <translation>%1 米²</translation>
    </message>
    <message>
        <source>%1 : 1</source>
        <translation>%1 : 1</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>片区</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>长宽比</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>How many stones fall along one rock size of a tall cliff&apos;s foot.</source>
        <translation>高崖脚下每一个岩石大小的长度内落下多少碎石。</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>块碎石</translation>
    </message>
    <message>
        <source>Stone size</source>
        <translation>碎石大小</translation>
    </message>
    <message>
        <source>The length of the larger stones; most are smaller.</source>
        <translation>较大碎石的长度；多数碎石更小。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>散落范围</translation>
    </message>
    <message>
        <source>How far the fans spread from the foot.</source>
        <translation>碎石从崖脚向外散落多远。</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Adds small stones that fan out from the foot of the cliffs.</source>
        <translation>添加从崖脚呈扇形散开的小石块。</translation>
    </message>
    <message>
        <source>Target length</source>
        <translation>目标长度</translation>
    </message>
    <message>
        <source>Segments join until a run is about this long. More gives fewer, longer rocks.</source>
        <translation>线段合并到连段约此长度为止。调大则岩石更少、更长。</translation>
    </message>
    <message>
        <source>Target width</source>
        <translation>目标宽度</translation>
    </message>
    <message>
        <source>How far a run&apos;s line may wander in and out. Less gives shorter rocks on a ragged lip.</source>
        <translation>连段的线可内外摆动多远。调小则参差的崖顶上岩石更短。</translation>
    </message>
    <message>
        <source>Height difference</source>
        <translation>高差</translation>
    </message>
    <message>
        <source>How far a run&apos;s line may climb. Less gives a staircase of short rocks on a rising lip.</source>
        <translation>连段的线可爬升多少。调小则上升的崖顶上形成阶梯状的短岩石。</translation>
    </message>
    <message>
        <source>Largest angle</source>
        <translation>最大转角</translation>
    </message>
    <message>
        <source>How far the face may turn within a run. Less gives short rocks round bends.</source>
        <translation>一个连段内崖面可转过的角度。调小则弯道处岩石更短。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>How much the target length differs from run to run. Less looks like masonry.</source>
        <translation>各连段的目标长度相差多少。调小则像砌墙。</translation>
    </message>
    <message>
        <source>Merge into runs</source>
        <translation>合并为连段</translation>
    </message>
    <message>
        <source>Joins neighbouring segments until none can. Each run becomes a rock.</source>
        <translation>不断合并相邻线段，直到无法再合并。每个连段成为一块岩石。</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>个连段</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖程度</translation>
    </message>
    <message>
        <source>How much of the face gets rock. Less gathers it into outcrops.</source>
        <translation>崖面有多少被岩石覆盖。调小则岩石聚成一簇簇露头。</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>埋入深度</translation>
    </message>
    <message>
        <source>How much of each rock is underground at least. More looks like bedrock, less like boulders.</source>
        <translation>每块岩石至少有多少埋在地下。调大像基岩，调小像巨砾。</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>后倾</translation>
    </message>
    <message>
        <source>How far rocks lie back on a sloping face. None keeps them upright, in steps; more makes a smoother wall.</source>
        <translation>岩石在斜坡上后倾多少。为零则直立成阶梯状；调大则岩壁更平顺。</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>岩层倾角</translation>
    </message>
    <message>
        <source>Tilts the bedding of all rocks alike. None keeps it level.</source>
        <translation>让所有岩石的层理同样倾斜。为零则保持水平。</translation>
    </message>
    <message>
        <source>Dip direction</source>
        <translation>岩层倾向</translation>
    </message>
    <message>
        <source>Which way the bedding runs downhill: 0 towards the heightmap&apos;s top, 90 to its right.</source>
        <translation>层理向下倾斜的方向：0 朝高度图上方，90 朝右方。</translation>
    </message>
    <message>
        <source>Rise above lip</source>
        <translation>高出崖顶</translation>
    </message>
    <message>
        <source>How far rocks may stand above the top of the cliff. Less keeps the top clear to walk on; more breaks up the skyline.</source>
        <translation>岩石可高出崖顶多少。调小则崖顶便于行走；调大则天际线更参差。</translation>
    </message>
    <message>
        <source>Bulge</source>
        <translation>凸出</translation>
    </message>
    <message>
        <source>How far rocks may stand out of the face. Less hugs the terrain; more gives deep relief.</source>
        <translation>岩石可凸出崖面多少。调小则紧贴地形；调大则起伏更深。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>外扩范围</translation>
    </message>
    <message>
        <source>How far beyond the steep ground rocks may spread freely. Less keeps paths clear.</source>
        <translation>岩石可自由伸出陡坡多远。调小则不挡道路。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>How much larger than its box a rock starts. More makes a solid wall, less separate stones.</source>
        <translation>岩石初始时比包围盒大多少。调大成整面岩壁，调小成分散的石块。</translation>
    </message>
    <message>
        <source>Fit by shape</source>
        <translation>按形状贴合</translation>
    </message>
    <message>
        <source>On: rocks are nudged to fit by their real shape, and those that add nothing go. Off: each just fills its box.</source>
        <translation>开：按真实形状微调岩石，并移除多余的岩石。关：每块岩石只是填满包围盒。</translation>
    </message>
    <message>
        <source>Fill gaps</source>
        <translation>填补空隙</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>最小收益</translation>
    </message>
    <message>
        <source>The bare face that a rock must cover to be kept. Less gives more small fillers; more saves triangles.</source>
        <translation>岩石至少要遮住多少裸露崖面才会保留。调小则小岩石更多；调大则节省三角面。</translation>
    </message>
    <message>
        <source>Seat rocks</source>
        <translation>安放岩石</translation>
    </message>
    <message>
        <source>Fits each rock into the ground by its real shape, and fills the gaps.</source>
        <translation>按真实形状把每块岩石嵌入地面，并填补空隙。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The length of a segment. Less lets runs follow bends more closely; more than the runs&apos; length gives one rock per segment.</source>
        <translation>线段的长度。调小则连段更贴合弯道；大于连段长度时，每条线段一块岩石。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Divides the lines evenly, and too finely.</source>
        <translation>把线均匀分段，故意分得过细。</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>条线段</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>elongated</source>
        <translation>狭长</translation>
    </message>
    <message>
        <source>two_borders</source>
        <translation>两条边界</translation>
    </message>
    <message>
        <source>Least aspect</source>
        <translation>最小长宽比</translation>
    </message>
    <message>
        <source>How long for its width a piece must be to count as elongated. More gives more blocks.</source>
        <translation>片区的长宽比达到多少才算狭长。调大则块更多。</translation>
    </message>
    <message>
        <source>Strips and blocks</source>
        <translation>条带与块</translation>
    </message>
    <message>
        <source>Sorts pieces into strips (blue), which take a line of rocks, and blocks (orange), which take one.</source>
        <translation>把片区分为条带（蓝色，放一排岩石）和块（橙色，放一块岩石）。</translation>
    </message>
    <message>
        <source>strips</source>
        <translation>个条带</translation>
    </message>
    <message>
        <source>Row height</source>
        <translation>层高</translation>
    </message>
    <message>
        <source>Tall faces are divided into rows about this high. Less gives more rows of flatter rocks.</source>
        <translation>高崖面按约此高度分层。调小则层数更多，岩石更扁。</translation>
    </message>
    <message>
        <source>Rows follow</source>
        <translation>分层依据</translation>
    </message>
    <message>
        <source>Lip: rows run parallel to the top of the cliff. Level: they keep their altitude, as strata do.</source>
        <translation>崖顶：各层与崖顶平行。水平：各层像岩层一样保持海拔不变。</translation>
    </message>
    <message>
        <source>lip</source>
        <translation>崖顶</translation>
    </message>
    <message>
        <source>level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>How much the row height wanders. Less is orderly; more breaks the rows up.</source>
        <translation>层高的起伏程度。调小则整齐；调大则错落。</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>分层</translation>
    </message>
    <message>
        <source>Divides tall faces into rows, each one rock high.</source>
        <translation>把高崖面分成若干层，每层一块岩石高。</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>陡峭程度</translation>
    </message>
    <message>
        <source>Rock size</source>
        <translation>岩石大小</translation>
    </message>
    <message>
        <source>The usual spacing of rocks; they overlap, so most are a little longer. More gives fewer, larger rocks.</source>
        <translation>岩石的通常间距；岩石互相重叠，所以多数略长一些。调大则岩石更少、更大。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each seed gives another arrangement with the same look.</source>
        <translation>每个种子给出风格相同的另一种排布。</translation>
    </message>
    <message>
        <source>boulder outcrops</source>
        <translation>巨砾露头</translation>
    </message>
    <message>
        <source>Clusters of bold, tilted boulders on about half of the face.</source>
        <translation>成簇的粗犷倾斜巨砾，约占崖面的一半。</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>The bare method: cut at necks, merge, and one rock per box.</source>
        <translation>最基本的方法：在窄颈处切分、合并，每个包围盒一块岩石。</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>ledges</source>
        <translation>岩架</translation>
    </message>
    <message>
        <source>Long, heavy shelves that follow the lip and jut well out of the face.</source>
        <translation>沿崖顶延伸、明显凸出崖面的厚重长岩架。</translation>
    </message>
    <message>
        <source>stratified canyon</source>
        <translation>层状峡谷</translation>
    </message>
    <message>
        <source>In Unity, use Tools &gt; Scarp.</source>
        <translation>在 Unity 中使用 Tools &gt; Scarp。</translation>
    </message>
    <message>
        <source>Restart Unreal, then use the Scarp part of its Tools menu.</source>
        <translation>重启 Unreal，然后使用其“工具”菜单中的 Scarp 部分。</translation>
    </message>
    <message>
        <source>In Godot, enable Scarp under Project Settings &gt; Plugins, then use Project &gt; Tools &gt; Import Scarp Rocks.</source>
        <translation>在 Godot 的“项目设置 &gt; 插件”中启用 Scarp，然后使用“项目 &gt; 工具 &gt; Import Scarp Rocks”。</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>USD point instancer</source>
        <translation>USD 点实例化器</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 场景</translation>
    </message>
    <message>
        <source>Assemblies</source>
        <translation>组合岩石</translation>
    </message>
    <message>
        <source>How many of the large boxes take an assembly, if the library has any.</source>
        <translation>岩石库中有组合岩石时，大包围盒中使用组合岩石的比例。</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>净空距离</translation>
    </message>
    <message>
        <source>How far all of every rock stays from roads and other excluded ground. It is rounded up to whole cells.</source>
        <translation>每块岩石整体与道路及其他排除区域保持的距离。向上取整到整数个单元格。</translation>
    </message>
    <message>
        <source>hero rock</source>
        <translation>主景岩石</translation>
    </message>
    <message>
        <source>pinned rock</source>
        <translation>已固定的岩石</translation>
    </message>
    <message>
        <source>edited rock</source>
        <translation>已编辑的岩石</translation>
    </message>
    <message>
        <source>deleted rock</source>
        <translation>已删除的岩石</translation>
    </message>
    <message>
        <source>its prefab is missing</source>
        <translation>缺少它的预制体</translation>
    </message>
    <message>
        <source>it is off the map</source>
        <translation>它在地图之外</translation>
    </message>
    <message>
        <source>its ground is gone</source>
        <translation>它下方的地面已消失</translation>
    </message>
    <message>
        <source>its cliff is gone</source>
        <translation>它所在的悬崖已消失</translation>
    </message>
    <message>
        <source>it is on excluded ground</source>
        <translation>它位于已排除的地面上</translation>
    </message>
    <message>
        <source>it floats</source>
        <translation>它悬空了</translation>
    </message>
    <message>
        <source>it is buried</source>
        <translation>它被埋没了</translation>
    </message>
    <message>
        <source>Hand edits</source>
        <translation>手动编辑</translation>
    </message>
    <message>
        <source>Lays your hero rocks and your changes to single rocks over the result. Bypass it to see the result without them.</source>
        <translation>把主景岩石和对单块岩石的修改叠加到结果上。跳过它可查看不含这些修改的结果。</translation>
    </message>
    <message>
        <source>The new rock&apos;s longest side.</source>
        <translation>新岩石的最长边。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>At 0 the new rock faces straight out of the slope.</source>
        <translation>为 0 时新岩石正对坡面外侧。</translation>
    </message>
    <message>
        <source>How much of the new rock is underground.</source>
        <translation>新岩石埋入地下的比例。</translation>
    </message>
    <message>
        <source>Snap step</source>
        <translation>吸附步长</translation>
    </message>
    <message>
        <source>A snapped drag goes in steps of this.</source>
        <translation>吸附拖动按此步长进行。</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>It is not used where its longest side would be shorter than this.</source>
        <translation>最长边会短于此值的地方不使用它。</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>It is not used where its longest side would be longer than this. Less keeps its texture sharp.</source>
        <translation>最长边会长于此值的地方不使用它。调小则纹理更清晰。</translation>
    </message>
    <message>
        <source>Its own limit, in place of the match stage&apos;s. At 1 it keeps its shape exactly, as assemblies always do.</source>
        <translation>它自己的上限，取代匹配阶段的上限。为 1 则完全保持形状，组合体总是如此。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>More has it picked more often than the others. At 0 it is only placed by hand.</source>
        <translation>调大则比其他岩石更常被选中。为 0 则只能手动放置。</translation>
    </message>
    <message>
        <source>Fill gaps of radius %1 rocks</source>
        <translation>填补半径为 %1 个岩石大小的空隙</translation>
    </message>
    <message>
        <source>Fill gaps of radius %1 rocks beside excluded ground</source>
        <translation>填补已排除地面旁半径为 %1 个岩石大小的空隙</translation>
    </message>
    <message>
        <source>Seat the masses</source>
        <translation>安放大型岩体</translation>
    </message>
    <message>
        <source>Seat the other rocks</source>
        <translation>安放其余岩石</translation>
    </message>
    <message>
        <source>Remove hidden rocks</source>
        <translation>移除被遮住的岩石</translation>
    </message>
    <message>
        <source>Fit every rock again</source>
        <translation>重新贴合每块岩石</translation>
    </message>
    <message>
        <source>Remove spare rocks</source>
        <translation>移除多余的岩石</translation>
    </message>
    <message>
        <source>Fit the rocks beside gaps</source>
        <translation>贴合空隙旁的岩石</translation>
    </message>
    <message>
        <source>hand edits</source>
        <translation>处手动编辑</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>个阶段</translation>
    </message>
    <message>
        <source>zones</source>
        <translation>个分区</translation>
    </message>
    <message>
        <source>brush strokes</source>
        <translation>条笔画</translation>
    </message>
    <message>
        <source>roads</source>
        <translation>条道路</translation>
    </message>
    <message>
        <source>points of strokes and roads</source>
        <translation>个笔画和道路的点</translation>
    </message>
    <message>
        <source>masks</source>
        <translation>张遮罩</translation>
    </message>
    <message>
        <source>rocks listed in zones</source>
        <translation>块列入分区的岩石</translation>
    </message>
    <message>
        <source>rock files and folders</source>
        <translation>个岩石文件和文件夹</translation>
    </message>
    <message>
        <source>rocks with settings</source>
        <translation>块带设置的岩石</translation>
    </message>
    <message>
        <source>assemblies</source>
        <translation>个组合体</translation>
    </message>
    <message>
        <source>rocks in assemblies</source>
        <translation>块组合体中的岩石</translation>
    </message>
    <message>
        <source>export set-ups</source>
        <translation>个导出方案</translation>
    </message>
    <message>
        <source>export files</source>
        <translation>个导出文件</translation>
    </message>
    <message>
        <source>bytes of names and paths</source>
        <translation>字节的名称和路径</translation>
    </message>
    <message>
        <source>Back gaps of radius %1 rocks</source>
        <translation>在半径为 %1 个岩石大小的空隙后垫石</translation>
    </message>
    <message>
        <source>A longer cliff is parted into formations about this long. More gives fewer.</source>
        <translation>更长的崖壁会被分成约此长度的岩体。越大，岩体越少。</translation>
    </message>
    <message>
        <source>Gully width</source>
        <translation>冲沟宽度</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>粗细差异</translation>
    </message>
    <message>
        <source>How much the size and proportion of rocks differ from one formation to the next.</source>
        <translation>不同岩体之间，岩石的大小和宽高比相差多少。</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>How much some formations stand out as buttresses while others lie back.</source>
        <translation>一些岩体突出、另一些后退的程度。</translation>
    </message>
    <message>
        <source>Each formation tilts its bedding its own way, by up to this much.</source>
        <translation>每个岩体的层理各有倾斜方向，最多倾斜这么多。</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>岩体</translation>
    </message>
    <message>
        <source>Parts the cliff into stretches, each with one family of rock, one bedding and its own grain.</source>
        <translation>把崖壁分成若干段，每段使用一个岩石族、一种层理和自己的粗细。</translation>
    </message>
    <message>
        <source>formations</source>
        <translation>个岩体</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>碎片大小</translation>
    </message>
    <message>
        <source>How far across a patch is. Less lets the merge meet its targets more closely; more gives rougher, less even pieces.</source>
        <translation>碎片的宽度。越小，合并越接近目标；越大，分块越粗糙、越不均匀。</translation>
    </message>
    <message>
        <source>Follow creases</source>
        <translation>跟随折痕</translation>
    </message>
    <message>
        <source>How strongly the borders of patches are drawn to the ridges and gullies of the ground.</source>
        <translation>碎片边界向地面的山脊和冲沟靠拢的程度。</translation>
    </message>
    <message>
        <source>Fracture faces</source>
        <translation>破碎崖面</translation>
    </message>
    <message>
        <source>Cuts broad faces, which have no necks, into small patches.</source>
        <translation>把没有窄颈的宽阔崖面切成小碎片。</translation>
    </message>
    <message>
        <source>Prefer modelled size</source>
        <translation>优先原始尺寸</translation>
    </message>
    <message>
        <source>More avoids enlarging a small prefab where a larger one would do, which keeps textures sharp.</source>
        <translation>越大，越避免在有更大预制体可用时放大小预制体，使纹理保持清晰。</translation>
    </message>
    <message>
        <source>Scale limit</source>
        <translation>缩放上限</translation>
    </message>
    <message>
        <source>No rock is enlarged more than this along any axis; large boxes take more rocks instead. At 0 there is no limit.</source>
        <translation>岩石沿任何轴的放大都不超过此值；大的包围盒改用更多岩石。为 0 时不限制。</translation>
    </message>
    <message>
        <source>Proportion</source>
        <translation>宽高比</translation>
    </message>
    <message>
        <source>Width over height on the face: 0.35 gives columns, and 3 gives beds. It takes the place of the target aspect, unless it is 0.</source>
        <translation>崖面上的宽度与高度之比：0.35 得到石柱，3 得到岩层。不为 0 时，它取代目标长宽比。</translation>
    </message>
    <message>
        <source>How much the target area wanders along the cliff. More gives stretches of large pieces and stretches of small ones.</source>
        <translation>目标面积沿崖壁变化的程度。越大，越会出现成段的大块和成段的小块。</translation>
    </message>
    <message>
        <source>On: rocks are added where the face is bare.</source>
        <translation>开启：在崖面裸露处添加岩石。</translation>
    </message>
    <message>
        <source>Close gaps with</source>
        <translation>填补空隙的方式</translation>
    </message>
    <message>
        <source>Fillers: small rocks are wedged in, as in a stone wall. Backing: large rocks are set behind, as in bedrock.</source>
        <translation>填石：像石墙一样塞入小岩石。垫石：像基岩一样在后面垫上大岩石。</translation>
    </message>
    <message>
        <source>fillers</source>
        <translation>填石</translation>
    </message>
    <message>
        <source>backing</source>
        <translation>垫石</translation>
    </message>
    <message>
        <source>Two borders: a strip touches other pieces along exactly two borders. Elongated: so is any row or long, thin piece, such as a chain&apos;s end, a lone ledge or a ring. Ledges: a strip is any piece of a low face.</source>
        <translation>两条边界：条带恰好沿两条边界与其他分块相接。细长：任何一行或细长的分块也算，例如链的末端、孤立的岩架或环。岩架：低矮崖面上的任何分块都是条带。</translation>
    </message>
    <message>
        <source>Ledge height</source>
        <translation>岩架高度</translation>
    </message>
    <message>
        <source>By the rule of ledges, a face that is lower than this from toe to lip is a strip. More gives more strips.</source>
        <translation>按岩架规则，从崖脚到崖顶低于此值的崖面是条带。越大，条带越多。</translation>
    </message>
    <message>
        <source>Rock area</source>
        <translation>岩石面积</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Tall, upright shafts that climb the face in steps.</source>
        <translation>高而直立的石柱，沿崖面逐级而上。</translation>
    </message>
    <message>
        <source>stonework</source>
        <translation>砌石</translation>
    </message>
    <message>
        <source>A close-fitted wall of large masses, medium rocks and small fillers.</source>
        <translation>由巨岩、中等岩石和小填石紧密拼成的石壁。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>预制体</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>岩体</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 倍</translation>
    </message>
    <message>
        <source>Rocks lie back over this width where two formations meet. A gully wider than one rock has a bare floor.</source>
        <translation>两个岩体相接处，岩石在此宽度内后退。宽于一块岩石的沟，沟底裸露。</translation>
    </message>
    <message>
        <source>Bed thickness</source>
        <translation>岩层厚度</translation>
    </message>
    <message>
        <source>Slices the blocks into level beds about this thick, whose tops run through from rock to rock. At 0 there are none.</source>
        <translation>把块切成约此厚度的水平岩层，层顶在岩石之间连续贯通。为 0 时没有岩层。</translation>
    </message>
    <message>
        <source>Even scale only</source>
        <translation>仅等比缩放</translation>
    </message>
    <message>
        <source>On: every rock is scaled alike along all its axes, whatever its own stretch limit.</source>
        <translation>开：每块岩石沿各轴等比缩放，不论它自己的拉伸上限。</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>聚集</translation>
    </message>
    <message>
        <source>More heaps the stones under gullies and tall faces, and leaves the foot of low ledges clear.</source>
        <translation>越大，碎石越堆在沟谷和高崖之下，矮岩坎脚下则保持干净。</translation>
    </message>
    <message>
        <source>Bed in</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>More hides the undersides of rocks at the foot, and their backs at the lip, so that they grow out of the ground.</source>
        <translation>越大，越会藏起崖脚岩石的底面和崖顶岩石的背面，使岩石像从地里长出来。</translation>
    </message>
    <message>
        <source>Bedrock in formations, with great slabs on broad faces, smaller rocks on ledges, and scree under the tall walls.</source>
        <translation>成组的基岩：宽阔崖面上是巨大的岩板，岩坎上是较小的岩石，高崖下有碎石。</translation>
    </message>
    <message>
        <source>Level beds that run on from rock to rock and from wall to wall, with scree below.</source>
        <translation>水平岩层在岩石之间、崖壁之间连续贯通，下方有碎石。</translation>
    </message>
    <message>
        <source>mesh files with settings</source>
        <translation>有设置的网格文件</translation>
    </message>
    <message>
        <source>objects with settings</source>
        <translation>有设置的对象</translation>
    </message>
    <message>
        <source>confirmed guesses</source>
        <translation>已确认的推测</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Pixels that are brighter than this mark the ground.</source>
        <translation>比此值更亮的像素会标记地面。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>How long one unit of the file is: 0.01 m if it was modelled in centimetres.</source>
        <translation>文件中一个单位的长度：若以厘米建模，则为 0.01 米。</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Few large rocks</source>
        <translation>少量大岩石</translation>
    </message>
    <message>
        <source>Full detail</source>
        <translation>完整细节</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>个图层</translation>
    </message>
    <message>
        <source>rocks and zones listed in layers</source>
        <translation>个列在图层中的岩石和分区</translation>
    </message>
    <message>
        <source>obstacles</source>
        <translation>个障碍物</translation>
    </message>
    <message>
        <source>locks</source>
        <translation>个锁定</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧边</translation>
    </message>
    <message>
        <source>Where the stones lie. Left and right are as a road was drawn. On a shore, uphill is the land.</source>
        <translation>石块所在的一侧。左右以道路的绘制方向为准。在岸边，上坡一侧是陆地。</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两侧</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>uphill</source>
        <translation>上坡侧</translation>
    </message>
    <message>
        <source>downhill</source>
        <translation>下坡侧</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>More moves the stones away from the line, or from the side of a road. With stones on both sides of a line, it moves them uphill.</source>
        <translation>越大，石块离线或路边越远。石块在线的两侧时，会把它们移向上坡。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>How wide a band the stones lie in. Less gives a border, and more a field of stones.</source>
        <translation>石块所在地带的宽度。较小时成为镶边，较大时成为一片石滩。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>How many stones there are along one rock size of line, on each side of a road. More gives larger clusters.</source>
        <translation>每一个岩石大小长的线上有多少石块，道路则按每侧计。越大，石簇越大。</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>空隙</translation>
    </message>
    <message>
        <source>How much of the line stays bare. More gathers the same stones into fewer clusters.</source>
        <translation>线上有多少保持空白。越大，同样多的石块聚成越少的石簇。</translation>
    </message>
    <message>
        <source>The length of the stone that leads a cluster; the others are smaller.</source>
        <translation>石簇中主石的长度；其余石块更小。</translation>
    </message>
    <message>
        <source>Steepest ground</source>
        <translation>最陡地面</translation>
    </message>
    <message>
        <source>No stone lies on ground that is steeper than this.</source>
        <translation>比这更陡的地面上不放石块。</translation>
    </message>
    <message>
        <source>Edging</source>
        <translation>镶边</translation>
    </message>
    <message>
        <source>Lays a cluster of stones beside each run of a traced line.</source>
        <translation>在描出的线的每个连段旁放置一簇石块。</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>沿着</translation>
    </message>
    <message>
        <source>The water&apos;s edge, the sides of the roads, the lines that you have drawn, or the top or the foot of the cliffs.</source>
        <translation>水边、道路两侧、你绘制的线，或悬崖的崖顶、崖脚。</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水边</translation>
    </message>
    <message>
        <source>drawn lines</source>
        <translation>绘制的线</translation>
    </message>
    <message>
        <source>toe</source>
        <translation>崖脚</translation>
    </message>
    <message>
        <source>Ground steeper than this is a cliff. Less moves the lines out onto gentler ground.</source>
        <translation>比这更陡的地面算作悬崖。越小，线越向外移到较缓的地面上。</translation>
    </message>
    <message>
        <source>Where a cliff is lower than this, it gets no line.</source>
        <translation>悬崖低于此高度之处不描线。</translation>
    </message>
    <message>
        <source>Least length</source>
        <translation>最小长度</translation>
    </message>
    <message>
        <source>Shorter lines are left out. More passes over puddles and scraps of cliff.</source>
        <translation>更短的线会被略去。调大可跳过小水洼和零碎的崖壁。</translation>
    </message>
    <message>
        <source>Trace lines</source>
        <translation>描线</translation>
    </message>
    <message>
        <source>Finds the lines that stones are to follow. It starts a recipe, in place of the slope mask.</source>
        <translation>找出石块要跟随的线。它代替坡度遮罩，作为配方的第一步。</translation>
    </message>
    <message>
        <source>path edge</source>
        <translation>路边石</translation>
    </message>
    <message>
        <source>Small groups of stones on both sides of the roads, with gaps between them.</source>
        <translation>道路两侧的小石簇，彼此之间留有空隙。</translation>
    </message>
    <message>
        <source>scree</source>
        <translation>崖脚落石</translation>
    </message>
    <message>
        <source>Fallen blocks in heaps at the foot of the cliffs.</source>
        <translation>堆在悬崖脚下的落石。</translation>
    </message>
    <message>
        <source>shore</source>
        <translation>岸边石</translation>
    </message>
    <message>
        <source>Clusters of boulders along the water&apos;s edge, some of them half in the water.</source>
        <translation>沿水边分布的石簇，有些半浸在水中。</translation>
    </message>
    <message>
        <source>Stays bare</source>
        <translation>保持裸露</translation>
    </message>
    <message>
        <source>Drop above</source>
        <translation>留空面积</translation>
    </message>
    <message>
        <source>Leaves every block bare that is larger than this, unless it is 0.</source>
        <translation>大于此面积的块都不放岩石；为 0 时不起作用。</translation>
    </message>
    <message>
        <source>A piece that is lower than this from toe to lip stays whole. That saves time on ledges, whose rocks come from runs.</source>
        <translation>从坡脚到崖顶低于此高度的片保持完整。岩架的岩石来自连段，这样可以节省时间。</translation>
    </message>
    <message>
        <source>Section length</source>
        <translation>分段长度</translation>
    </message>
    <message>
        <source>A longer cliff is dressed in sections about this long. Less makes edits quicker; more gives fewer joints. At 0, only very long cliffs are parted.</source>
        <translation>更长的悬崖会按大约这个长度分段处理。越小，修改越快；越大，接缝越少。为 0 时只分开很长的悬崖。</translation>
    </message>
    <message>
        <source>changes from the engine: %1 moved, %2 deleted</source>
        <translation>来自引擎的改动：移动 %1 块，删除 %2 块</translation>
    </message>
    <message>
        <source>changes to locked rocks were left out: %1. Unlock them, and take the changes again</source>
        <translation>已略过对锁定岩石的改动：%1 项。请先解锁，再重新接收改动</translation>
    </message>
    <message>
        <source>moved rocks that this project does not generate are hero rocks now: %1</source>
        <translation>本项目不再生成的已移动岩石现已成为主景岩石：%1 块</translation>
    </message>
    <message>
        <source>Unreal pads a heightmap of %1 x %2 samples to %3 x %4, which moves the ground by %5 m along X and %6 m along Y</source>
        <translation>Unreal 会把 %1 x %2 个采样点的高度图填充到 %3 x %4，使地面沿 X 移动 %5 米、沿 Y 移动 %6 米</translation>
    </message>
    <message>
        <source>In Blender, install and enable scarp_rocks.py and scarp_terrain.py under Preferences &gt; Add-ons, then use File &gt; Import &gt; Scarp Rocks.</source>
        <translation>在 Blender 的“偏好设置 &gt; 插件”中安装并启用 scarp_rocks.py 和 scarp_terrain.py，然后使用“文件 &gt; 导入 &gt; Scarp Rocks”。</translation>
    </message>
    <message>
        <source>deleted rocks that this project does not generate were left out: %1</source>
        <translation>已略过本项目不会生成的已删除岩石：%1</translation>
    </message>
    <message>
        <source>bookmarks</source>
        <translation>个书签</translation>
    </message>
    <message>
        <source>rerolled areas</source>
        <translation>个重新随机的区域</translation>
    </message>
    <message>
        <source>rocks in rerolled areas</source>
        <translation>块位于重新随机区域的岩石</translation>
    </message>
</context>
<context>
    <name>ExportAdvice</name>
    <message>
        <source>Neutral</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Y up, left-handed, in metres</source>
        <translation>Y 轴向上，左手坐标系，单位为米</translation>
    </message>
    <message>
        <source>Y up, in metres. Import the heightmap into Unity with Flip Vertically off</source>
        <translation>Y 轴向上，单位为米。在 Unity 中导入高度图时不要勾选 Flip Vertically</translation>
    </message>
    <message>
        <source>Y up, in metres. Import the heightmap into Unity with Flip Vertically on</source>
        <translation>Y 轴向上，单位为米。在 Unity 中导入高度图时请勾选 Flip Vertically</translation>
    </message>
    <message>
        <source>Z up, left-handed, in centimetres</source>
        <translation>Z 轴向上，左手坐标系，单位为厘米</translation>
    </message>
    <message>
        <source>Z up, right-handed, in metres</source>
        <translation>Z 轴向上，右手坐标系，单位为米</translation>
    </message>
    <message>
        <source>Y up, right-handed, in metres</source>
        <translation>Y 轴向上，右手坐标系，单位为米</translation>
    </message>
    <message>
        <source>Where each rock stands, for your own scripts</source>
        <translation>每块岩石的位置，供您自己的脚本使用</translation>
    </message>
    <message>
        <source>Scarp&apos;s script places your own prefabs, and updates them</source>
        <translation>由 Scarp 的脚本放置并更新您自己的预制体</translation>
    </message>
    <message>
        <source>A DataTable, for Blueprints and PCG</source>
        <translation>数据表（DataTable），供蓝图和 PCG 使用</translation>
    </message>
    <message>
        <source>A rock a row, for spreadsheets</source>
        <translation>每行一块岩石，供电子表格使用</translation>
    </message>
    <message>
        <source>Instances with their meshes, for a USD pipeline</source>
        <translation>实例及其网格，供 USD 流程使用</translation>
    </message>
    <message>
        <source>Opens in Godot 4; save it inside the Godot project</source>
        <translation>可在 Godot 4 中打开；请保存到 Godot 项目内</translation>
    </message>
    <message>
        <source>With meshes. Drop it into the scene, at position zero</source>
        <translation>含网格。拖入场景，位置保持为零</translation>
    </message>
    <message>
        <source>The same, if the project has a glTF importer</source>
        <translation>同上，项目需装有 glTF 导入器</translation>
    </message>
    <message>
        <source>With meshes. Use File &gt; Import Into Level</source>
        <translation>含网格。请用“文件 &gt; 导入到关卡”</translation>
    </message>
    <message>
        <source>An object per rock, with meshes and textures</source>
        <translation>每块岩石一个物体，含网格和纹理</translation>
    </message>
    <message>
        <source>The rock library has no %1 asset path for: %2</source>
        <translation>岩石库中以下预制体没有 %1 资源路径：%2</translation>
    </message>
</context>
<context>
    <name>ExportHistory</name>
    <message>
        <source>%1 was written for another target: %2.</source>
        <translation>%1 是为另一个目标写入的：%2。</translation>
    </message>
    <message>
        <source>%1 was written from %2.</source>
        <translation>%1 是由 %2 写入的。</translation>
    </message>
    <message>
        <source>%1 was written from another project.</source>
        <translation>%1 是由另一个项目写入的。</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Meshes and rock libraries</source>
        <translation>网格和岩石库</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Locked rocks</source>
        <translation>锁定的岩石</translation>
    </message>
</context>
<context>
    <name>ImportFields</name>
    <message>
        <source>Terrain Width</source>
        <translation>Terrain Width</translation>
    </message>
    <message>
        <source>Under Mesh Resolution, in the terrain&apos;s settings.</source>
        <translation>位于地形设置的 Mesh Resolution 下。</translation>
    </message>
    <message>
        <source>A RAW file does not say what size it is.</source>
        <translation>RAW 文件本身不记录尺寸。</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>字节序</translation>
    </message>
    <message>
        <source>If the preview is all noise, try the other.</source>
        <translation>如果预览全是噪点，请试试另一种。</translation>
    </message>
    <message>
        <source>Little (Windows)</source>
        <translation>小端 (Windows)</translation>
    </message>
    <message>
        <source>Big (Mac)</source>
        <translation>大端 (Mac)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Mesh scale</source>
        <translation>网格缩放</translation>
    </message>
    <message>
        <source>Metres per unit of the mesh.</source>
        <translation>网格的每个单位是多少米。</translation>
    </message>
    <message>
        <source>Terrain Height</source>
        <translation>Terrain Height</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Flip Vertically</translation>
    </message>
    <message>
        <source>As it was ticked when Unity exported or imported this file.</source>
        <translation>与 Unity 导出或导入此文件时的勾选一致。</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>From the terrain&apos;s Transform.</source>
        <translation>取自地形的 Transform。</translation>
    </message>
    <message>
        <source>From the Transform of the finished Landscape actor.</source>
        <translation>取自建好的 Landscape Actor 的 Transform。</translation>
    </message>
    <message>
        <source>Scale X and Y</source>
        <translation>缩放 X 和 Y</translation>
    </message>
    <message>
        <source>Scale Z</source>
        <translation>缩放 Z</translation>
    </message>
    <message>
        <source>Flip Y Axis</source>
        <translation>翻转 Y 轴</translation>
    </message>
    <message>
        <source>As it was ticked when Unreal imported this file.</source>
        <translation>与 Unreal 导入此文件时的勾选一致。</translation>
    </message>
    <message>
        <source>Location %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>The R16 Range of Terrain3D&apos;s importer, or the heights that it printed on export. An EXR holds metres: leave 0 and 1.</source>
        <translation>Terrain3D 导入器的 R16 Range，或其导出时显示的高度。EXR 直接以米为单位：保持 0 和 1 即可。</translation>
    </message>
    <message>
        <source>Vertex Spacing</source>
        <translation>Vertex Spacing</translation>
    </message>
    <message>
        <source>Under Mesh, on the Terrain3D node.</source>
        <translation>位于 Terrain3D 节点的 Mesh 下。</translation>
    </message>
    <message>
        <source>Range Min</source>
        <translation>范围下限</translation>
    </message>
    <message>
        <source>Range Max</source>
        <translation>范围上限</translation>
    </message>
    <message>
        <source>Flip rows</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Terrain3D itself never does.</source>
        <translation>Terrain3D 本身从不翻转。</translation>
    </message>
    <message>
        <source>Where the first sample stands in the scene. Terrain3D rounds the import position, so check it there.</source>
        <translation>第一个采样点在场景中的位置。Terrain3D 会对导入位置取整，请在那里核对。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>Metres between samples.</source>
        <translation>采样点之间相距多少米。</translation>
    </message>
    <message>
        <source>Black is</source>
        <translation>黑色高度</translation>
    </message>
    <message>
        <source>The height that 0 in the file stands for.</source>
        <translation>文件中的 0 所代表的高度。</translation>
    </message>
    <message>
        <source>White is</source>
        <translation>白色高度</translation>
    </message>
    <message>
        <source>The height that the full value stands for, or 1.0 in a float file. Floats that are metres already take 0 and 1.</source>
        <translation>最大值（浮点文件中为 1.0）所代表的高度。已经以米为单位的浮点数请填 0 和 1。</translation>
    </message>
    <message>
        <source>For a file whose first row is the bottom of the map.</source>
        <translation>用于第一行是地图底边的文件。</translation>
    </message>
    <message>
        <source>Origin %1</source>
        <translation>原点 %1</translation>
    </message>
    <message>
        <source>Where the preview&apos;s top left corner stands, at height 0, with Y up. Exports add it to every rock.</source>
        <translation>预览左上角在高度 0 处的位置，Y 轴向上。导出时会加到每块岩石上。</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>The axis of the mesh that points to the sky.</source>
        <translation>网格中指向天空的轴。</translation>
    </message>
    <message>
        <source>Samples that the file stores as this value are holes, and not ground. A map that was clipped often has 0 round it.</source>
        <translation>文件中存为此值的采样点是空洞，而不是地面。裁剪过的地图四周常常是 0。</translation>
    </message>
    <message>
        <source>No-data value</source>
        <translation>无数据值</translation>
    </message>
    <message>
        <source>Holes are</source>
        <translation>空洞的值</translation>
    </message>
    <message>
        <source>The tile whose place you give as the terrain&apos;s position.</source>
        <translation>以哪一块瓦片的位置作为地形位置。</translation>
    </message>
    <message>
        <source>Tile overlap</source>
        <translation>瓦片重叠</translation>
    </message>
    <message>
        <source>The rows of samples that two neighbouring tiles both hold.</source>
        <translation>相邻两块瓦片共有的采样行数。</translation>
    </message>
    <message>
        <source>Tile Y counts</source>
        <translation>瓦片 Y 方向</translation>
    </message>
    <message>
        <source>If the rows of tiles are in the wrong order, try the other.</source>
        <translation>如果瓦片各行的顺序不对，请试试另一项。</translation>
    </message>
    <message>
        <source>Downwards</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Tile numbers</source>
        <translation>瓦片编号</translation>
    </message>
    <message>
        <source>Their order in a name such as map_3_2.</source>
        <translation>它们在 map_3_2 这类名称中的顺序。</translation>
    </message>
    <message>
        <source>First tile %1</source>
        <translation>起始瓦片 %1</translation>
    </message>
    <message>
        <source>Last tile %1</source>
        <translation>末尾瓦片 %1</translation>
    </message>
    <message>
        <source>Origin tile %1</source>
        <translation>原点瓦片 %1</translation>
    </message>
    <message>
        <source>The tiles that make the map. Unless you change these, tiles that you add later are read too.</source>
        <translation>组成地图的图块。只要不改动这些值，以后添加的图块也会被读取。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>最近打开(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>&amp;Memory for Earlier Results</source>
        <translation>用于先前结果的内存(&amp;M)</translation>
    </message>
    <message>
        <source>In use, with the present result: %1</source>
        <translation>已使用（含当前结果）：%1</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>no rocks were placed</source>
        <translation>没有放置任何岩石</translation>
    </message>
    <message>
        <source>every layer is locked</source>
        <translation>所有图层都已锁定</translation>
    </message>
    <message>
        <source>there are no rocks to fit to a budget</source>
        <translation>没有可用于适配预算的岩石</translation>
    </message>
    <message>
        <source>no rock size up to %1 m fits the budget; hand edits, locks, zones with a rock size of their own and small steep patches keep their rocks</source>
        <translation>不超过 %1 米的岩石大小都无法满足预算；手动编辑、锁定、自带岩石大小的分区和小块陡坡会保留各自的岩石</translation>
    </message>
    <message>
        <source>every one has been deleted by hand</source>
        <translation>它们都已被手动删除</translation>
    </message>
    <message>
        <source>the stage %1 kept none</source>
        <translation>阶段 %1 没有保留任何岩石</translation>
    </message>
    <message>
        <source>these stages made nothing: %1</source>
        <translation>这些阶段没有任何产出：%1</translation>
    </message>
    <message>
        <source>the stages that place rocks are bypassed or missing from the recipe</source>
        <translation>放置岩石的阶段已被跳过，或不在配方中</translation>
    </message>
    <message>
        <source>no rocks were placed; every layer is hidden</source>
        <translation>没有放置任何岩石；所有图层都已隐藏</translation>
    </message>
    <message>
        <source>no rocks were placed; %1</source>
        <translation>没有放置任何岩石；%1</translation>
    </message>
    <message>
        <source>none is on ground where %1 goes</source>
        <translation>没有一块位于 %1 的作用范围内</translation>
    </message>
    <message>
        <source>these layers are hidden, and so left out: %1</source>
        <translation>这些图层已隐藏，因此未包含在内：%1</translation>
    </message>
    <message>
        <source>there are calibration files for Unity, Unreal, Godot and Blender; choose one</source>
        <translation>校准文件只适用于 Unity、Unreal、Godot 和 Blender；请选择其一</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1：没有这个文件夹</translation>
    </message>
    <message>
        <source>it is not in a Unity project, which has the folders Assets and ProjectSettings</source>
        <translation>它不在 Unity 项目中；Unity 项目含有 Assets 和 ProjectSettings 文件夹</translation>
    </message>
    <message>
        <source>it is not in an Unreal project, which has a .uproject file</source>
        <translation>它不在 Unreal 项目中；Unreal 项目含有 .uproject 文件</translation>
    </message>
    <message>
        <source>it is not in a Godot project, which has the file project.godot</source>
        <translation>它不在 Godot 项目中；Godot 项目含有 project.godot 文件</translation>
    </message>
    <message>
        <source>there are scripts for Unity, Unreal, Godot and Blender; choose one of them</source>
        <translation>脚本只适用于 Unity、Unreal、Godot 和 Blender；请选择其一</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1：无法读取：%2</translation>
    </message>
    <message>
        <source>this build of Scarp lacks the scripts for %1</source>
        <translation>此版本的 Scarp 缺少 %1 的脚本</translation>
    </message>
    <message>
        <source>it is not a table of rocks</source>
        <translation>它不是岩石表格</translation>
    </message>
    <message>
        <source>%1: the extension picks the format, and must be one of %2</source>
        <translation>%1：格式由扩展名决定，扩展名必须是 %2 之一</translation>
    </message>
    <message>
        <source>its records overlap</source>
        <translation>其中的记录相互重叠</translation>
    </message>
    <message>
        <source>it is not binary FBX 7.4</source>
        <translation>它不是二进制 FBX 7.4</translation>
    </message>
    <message>
        <source>it is not binary glTF</source>
        <translation>它不是二进制 glTF</translation>
    </message>
    <message>
        <source>it is not valid glTF</source>
        <translation>它不是有效的 glTF</translation>
    </message>
    <message>
        <source>there are no rocks to lock</source>
        <translation>没有可锁定的岩石</translation>
    </message>
    <message>
        <source>the layer %1 is locked already</source>
        <translation>图层 %1 已经锁定</translation>
    </message>
    <message>
        <source>%1: a file for each cell needs streaming cells (--streaming-cells)</source>
        <translation>%1：每个单元一个文件需要启用流送单元 (--streaming-cells)</translation>
    </message>
    <message>
        <source>%1: the terrain mesh cannot go into a file for each cell; export it apart</source>
        <translation>%1：地形网格不能按单元分文件；请单独导出</translation>
    </message>
    <message>
        <source>%1: it is named as an output twice</source>
        <translation>%1：它被两次指定为输出文件</translation>
    </message>
    <message>
        <source>%1: it is an input, and would be overwritten</source>
        <translation>%1：它是输入文件，会被覆盖</translation>
    </message>
    <message>
        <source>%1: the rock mask is a PNG, so must end in .png</source>
        <translation>%1：岩石遮罩是 PNG，因此必须以 .png 结尾</translation>
    </message>
    <message>
        <source>%1 is in a folder of rocks, and will be read as a rock the next time; move it elsewhere</source>
        <translation>%1 位于岩石文件夹中，下次会被当作岩石读取；请把它移到别处</translation>
    </message>
    <message>
        <source>%1 is in a folder of rocks, where its meshes will be read as rocks the next time; move it elsewhere</source>
        <translation>%1 位于岩石文件夹中，其网格下次会被当作岩石读取；请把它移到别处</translation>
    </message>
    <message>
        <source>&quot;rocks&quot; must be a list of objects</source>
        <translation>&quot;rocks&quot; 必须是对象列表</translation>
    </message>
    <message>
        <source>&quot;position&quot; is missing</source>
        <translation>缺少 &quot;position&quot;</translation>
    </message>
    <message>
        <source>%1 must be a list of %2 numbers within range</source>
        <translation>%1 必须是由 %2 个有效范围内的数字组成的列表</translation>
    </message>
    <message>
        <source>its &quot;format&quot; must be %1, but is missing</source>
        <translation>其 &quot;format&quot; 必须是 %1，但该项缺失</translation>
    </message>
    <message>
        <source>its &quot;format&quot; must be %1, but is %2</source>
        <translation>其 &quot;format&quot; 必须是 %1，但实际是 %2</translation>
    </message>
    <message>
        <source>its &quot;version&quot; must be a whole number from 1</source>
        <translation>其 &quot;version&quot; 必须是不小于 1 的整数</translation>
    </message>
    <message>
        <source>it was written by a newer version of Scarp. Update Scarp to read it</source>
        <translation>它由更新版本的 Scarp 写入。请更新 Scarp 后再读取</translation>
    </message>
    <message>
        <source>frame.%1 must be %2 for the engine %3, but is %4</source>
        <translation>对于引擎 %3，frame.%1 必须是 %2，但实际是 %4</translation>
    </message>
    <message>
        <source>there is no prefab %1</source>
        <translation>没有预制体 %1</translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation>有数字超出范围</translation>
    </message>
    <message>
        <source>its rotation is zero, and must be a quaternion</source>
        <translation>其旋转为零，而旋转必须是四元数</translation>
    </message>
    <message>
        <source>its scale must be positive; rocks cannot be mirrored</source>
        <translation>其缩放必须为正；岩石不能镜像</translation>
    </message>
    <message>
        <source>frame.padding must be a list of 2 numbers</source>
        <translation>frame.padding 必须是由 2 个数字组成的列表</translation>
    </message>
    <message>
        <source>&quot;deleted&quot; must be a list</source>
        <translation>&quot;deleted&quot; 必须是列表</translation>
    </message>
    <message>
        <source>&quot;prefabs&quot; must be a list</source>
        <translation>&quot;prefabs&quot; 必须是列表</translation>
    </message>
    <message>
        <source>prefabs[%1] has no &quot;name&quot;</source>
        <translation>prefabs[%1] 没有 &quot;name&quot;</translation>
    </message>
    <message>
        <source>its rocks are in more than %1 layers</source>
        <translation>其岩石分布在超过 %1 个图层中</translation>
    </message>
    <message>
        <source>two rocks have the same id, %1</source>
        <translation>两块岩石的 ID 相同，都是 %1</translation>
    </message>
    <message>
        <source>the picture could not be encoded: %1</source>
        <translation>无法编码图片：%1</translation>
    </message>
    <message>
        <source>it is not a Godot scene</source>
        <translation>它不是 Godot 场景</translation>
    </message>
    <message>
        <source>it is not a USD text file</source>
        <translation>它不是 USD 文本文件</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>%1: cannot be removed: %2</source>
        <translation>%1：无法删除：%2</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8</source>
        <translation>其名称不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>它所在的文件夹不存在</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>its folder cannot be made: %1</source>
        <translation>无法创建它所在的文件夹：%1</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, not the file itself; run &quot;git lfs pull&quot;</source>
        <translation>它是 Git LFS 指针，不是文件本身；请运行 &quot;git lfs pull&quot;</translation>
    </message>
    <message>
        <source>it is a ZIP archive; unpack it first</source>
        <translation>它是 ZIP 压缩包；请先解压</translation>
    </message>
    <message>
        <source>Scarp does not read the %1 format; export it as FBX, glTF or OBJ</source>
        <translation>Scarp 不能读取 %1 格式；请将其导出为 FBX、glTF 或 OBJ</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>it cannot be opened: %1</source>
        <translation>无法打开：%1</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>它是文件夹，不是文件</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是文件</translation>
    </message>
    <message>
        <source>it cannot be opened; check its permissions</source>
        <translation>无法打开；请检查其权限</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>the file is too large; the limit is %1 MB</source>
        <translation>文件太大；上限为 %1 MB</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to read it</source>
        <translation>%1：内存不足，无法读取</translation>
    </message>
    <message>
        <source>it would be larger than the 4 GiB that its format can hold</source>
        <translation>它会超过该格式 4 GiB 的容量上限</translation>
    </message>
    <message>
        <source>the TGA is damaged, or is in another format</source>
        <translation>TGA 已损坏，或者是其他格式</translation>
    </message>
    <message>
        <source>the TGA is damaged: the file is cut short</source>
        <translation>TGA 已损坏：文件不完整</translation>
    </message>
    <message>
        <source>the TGA is damaged, or is too large</source>
        <translation>TGA 已损坏，或者太大</translation>
    </message>
    <message>
        <source>the JPEG is damaged: the file is cut short</source>
        <translation>JPEG 已损坏：文件不完整</translation>
    </message>
    <message>
        <source>the picture is damaged, too large or of an unknown kind (%1)</source>
        <translation>图片已损坏、太大或类型未知（%1）</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 不是数字</translation>
    </message>
    <message>
        <source>%1 is not a number; values must be separated by spaces</source>
        <translation>%1 不是数字；各值之间必须用空格分隔</translation>
    </message>
    <message>
        <source>the file is cut short at line %1</source>
        <translation>文件在第 %1 行中断</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>it is not Unicode text; if it was edited by hand, save it as UTF-8</source>
        <translation>它不是 Unicode 文本；如果手动编辑过，请以 UTF-8 保存</translation>
    </message>
    <message>
        <source>a key is longer than %1 bytes</source>
        <translation>有键的长度超过 %1 字节</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 出现了两次</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1</source>
        <translation>它不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>it has more than the %1 values allowed</source>
        <translation>其中的值超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>the text has a NUL character</source>
        <translation>文本含有 NUL 字符</translation>
    </message>
    <message>
        <source>it is nested deeper than the %1 levels allowed</source>
        <translation>其嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>它是空的</translation>
    </message>
    <message>
        <source>a single value is expected here</source>
        <translation>此处应为单个值</translation>
    </message>
    <message>
        <source>%1 is not one number; decimals take a point</source>
        <translation>%1 不是单个数字；小数请用小数点</translation>
    </message>
    <message>
        <source>a list in [ ] is expected here</source>
        <translation>此处应为用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>an object in { } is expected here</source>
        <translation>此处应为用 { } 括起的对象</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>the key %1 is unknown; the nearest is %2</source>
        <translation>未知的键 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Scarp (file version %1; this one reads up to %2). Update Scarp to open it</source>
        <translation>它由更新版本的 Scarp 保存（文件版本为 %1；此版本最高可读取 %2）。请更新 Scarp 后再打开</translation>
    </message>
    <message>
        <source>it would be larger than %1 MB</source>
        <translation>它会超过 %1 MB</translation>
    </message>
    <message>
        <source>%1: cannot be written, as it would not open again: %2</source>
        <translation>%1：无法写入，因为写入后将无法再打开：%2</translation>
    </message>
    <message>
        <source>the name of %1 is not valid UTF-8</source>
        <translation>%1 的名称不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>the path is empty</source>
        <translation>路径为空</translation>
    </message>
    <message>
        <source>the path has a control character; write / or \\ between folders</source>
        <translation>路径含有控制字符；文件夹之间请用 / 或 \\ 分隔</translation>
    </message>
    <message>
        <source>a library cannot hold another; add both to the project</source>
        <translation>岩石库不能包含另一个岩石库；请把两者都添加到项目中</translation>
    </message>
    <message>
        <source>%1 numbers are expected here</source>
        <translation>此处应为 %1 个数字</translation>
    </message>
    <message>
        <source>a quaternion (x, y, z, w) of length 1 is expected here</source>
        <translation>此处应为长度为 1 的四元数 (x, y, z, w)</translation>
    </message>
    <message>
        <source>the name is empty</source>
        <translation>名称为空</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 被列出了两次</translation>
    </message>
    <message>
        <source>There are settings for %1, but no such rock in the library. They are kept.</source>
        <translation>存在 %1 的设置，但岩石库中没有这样的岩石。这些设置已保留。</translation>
    </message>
    <message>
        <source>The rock %1 is left out until the assembly of that name is renamed.</source>
        <translation>在同名的组合体重命名之前，岩石 %1 不会被使用。</translation>
    </message>
    <message>
        <source>every rock has been removed from the library</source>
        <translation>岩石库中的所有岩石都已被移除</translation>
    </message>
    <message>
        <source>The front of %1 lies along its up, so any side may face out.</source>
        <translation>%1 的正面与其朝上方向平行，因此任意一面都可能朝外。</translation>
    </message>
    <message>
        <source>The smallest size of %1 is above its largest, so the largest counts as both.</source>
        <translation>%1 的最小尺寸大于最大尺寸，因此两者都按最大尺寸计。</translation>
    </message>
    <message>
        <source>The assembly %1 goes without %2: the library has no such rock.</source>
        <translation>组合体 %1 缺少 %2：岩石库中没有这样的岩石。</translation>
    </message>
    <message>
        <source>it has no rocks</source>
        <translation>它不含任何岩石</translation>
    </message>
    <message>
        <source>The assembly %1 is left out: %2.</source>
        <translation>组合体 %1 未被使用：%2。</translation>
    </message>
    <message>
        <source>the COLLADA file is damaged or cut short, at line %1</source>
        <translation>COLLADA 文件在第 %1 行损坏或中断</translation>
    </message>
    <message>
        <source>Skipped the texture %1: %2</source>
        <translation>已跳过贴图 %1：%2</translation>
    </message>
    <message>
        <source>Skipped the texture in %1: %2</source>
        <translation>已跳过 %1 中的贴图：%2</translation>
    </message>
    <message>
        <source>it is FBX %1.%2, and Scarp reads FBX 7.1 (2011) and later. Export it again in a newer version, or update it with Autodesk&apos;s free FBX Converter</source>
        <translation>它是 FBX %1.%2，而 Scarp 只能读取 FBX 7.1（2011）及更高版本。请以较新的版本重新导出，或用 Autodesk 免费的 FBX Converter 升级</translation>
    </message>
    <message>
        <source>its up, front and side axes contradict each other</source>
        <translation>其向上轴、正面轴和侧面轴相互矛盾</translation>
    </message>
    <message>
        <source>its unit of length is not a positive number</source>
        <translation>其长度单位不是正数</translation>
    </message>
    <message>
        <source>the mesh is damaged or incomplete: %1</source>
        <translation>网格已损坏或不完整：%1</translation>
    </message>
    <message>
        <source>the STL is damaged or cut short</source>
        <translation>STL 已损坏或不完整</translation>
    </message>
    <message>
        <source>the glTF is damaged: its objects do not form a tree</source>
        <translation>glTF 已损坏：其对象不构成树形结构</translation>
    </message>
    <message>
        <source>the glTF is damaged or cut short: %1</source>
        <translation>glTF 已损坏或不完整：%1</translation>
    </message>
    <message>
        <source>it is not glTF 2.0; export it again in that version</source>
        <translation>它不是 glTF 2.0；请以该版本重新导出</translation>
    </message>
    <message>
        <source>it has %1 triangles or more; the limit is %2</source>
        <translation>它至少有 %1 个三角面；上限为 %2</translation>
    </message>
    <message>
        <source>it has too many objects; the limit is %1</source>
        <translation>它的对象太多；上限为 %1</translation>
    </message>
    <message>
        <source>its objects are nested too deeply; the limit is %1 levels</source>
        <translation>其对象嵌套太深；上限为 %1 层</translation>
    </message>
    <message>
        <source>the glTF is damaged: its meshopt data is wrongly described</source>
        <translation>glTF 已损坏：其 meshopt 数据的描述有误</translation>
    </message>
    <message>
        <source>its meshopt compression is of a kind that Scarp does not read; pack it with EXT_meshopt_compression, or with none</source>
        <translation>Scarp 不能读取这种 meshopt 压缩；请用 EXT_meshopt_compression 打包，或不压缩</translation>
    </message>
    <message>
        <source>the glTF is damaged: its meshopt data cannot be unpacked</source>
        <translation>glTF 已损坏：其 meshopt 数据无法解压</translation>
    </message>
    <message>
        <source>it holds only collision meshes and other helpers</source>
        <translation>它只含碰撞网格和其他辅助对象</translation>
    </message>
    <message>
        <source>an obstacle must be an FBX, OBJ, glTF, PLY, DAE or STL mesh</source>
        <translation>障碍物必须是 FBX、OBJ、glTF、PLY、DAE 或 STL 网格</translation>
    </message>
    <message>
        <source>the glTF is damaged: its vertices are numbers of an unknown kind</source>
        <translation>glTF 已损坏：其顶点的数值类型未知</translation>
    </message>
    <message>
        <source>it is too large once it is unpacked</source>
        <translation>它解压后太大</translation>
    </message>
    <message>
        <source>its vertices are both quantised and sparse, which Scarp does not read</source>
        <translation>其顶点既是量化的又是稀疏的，Scarp 不能读取</translation>
    </message>
    <message>
        <source>the glTF is damaged: %1</source>
        <translation>glTF 已损坏：%1</translation>
    </message>
    <message>
        <source>the PLY is damaged: it has no whole header</source>
        <translation>PLY 已损坏：文件头不完整</translation>
    </message>
    <message>
        <source>it is a cloud of points with no faces; make a mesh of it first</source>
        <translation>它是没有面的点云；请先将其转为网格</translation>
    </message>
    <message>
        <source>the PLY is damaged: the file is cut short</source>
        <translation>PLY 已损坏：文件不完整</translation>
    </message>
    <message>
        <source>it is not an FBX, OBJ, glTF, PLY, DAE or STL mesh, or is damaged</source>
        <translation>它不是 FBX、OBJ、glTF、PLY、DAE 或 STL 网格，或者已损坏</translation>
    </message>
    <message>
        <source>In %1, %2 objects touch and were taken as the parts of one rock, %3. The library&apos;s Files tab can split them.</source>
        <translation>%1 中有 %2 个对象相互接触，已被视为同一块岩石 %3 的组成部分。可在岩石库的“文件”选项卡中将其拆分。</translation>
    </message>
    <message>
        <source>In %1, the object %2 was taken for a display floor and left out.</source>
        <translation>%1 中的对象 %2 被视为展示地板，未予使用。</translation>
    </message>
    <message>
        <source>%1, object %2: %3</source>
        <translation>%1，对象 %2：%3</translation>
    </message>
    <message>
        <source>%1 has no UVs, so its texture cannot be laid on it.</source>
        <translation>%1 没有 UV，因此无法贴上贴图。</translation>
    </message>
    <message>
        <source>%1 different rocks are too many; the limit is %2</source>
        <translation>%1 种不同的岩石太多了；上限为 %2</translation>
    </message>
    <message>
        <source>a coarser level of detail of %1</source>
        <translation>是 %1 的较粗细节级别</translation>
    </message>
    <message>
        <source>another level of detail of %1</source>
        <translation>是 %1 的另一个细节级别</translation>
    </message>
    <message>
        <source>a folder of meshes that was not searched; add it by itself</source>
        <translation>未搜索的网格文件夹；请单独添加</translation>
    </message>
    <message>
        <source>Scarp does not read the %1 format</source>
        <translation>Scarp 不能读取 %1 格式</translation>
    </message>
    <message>
        <source>named as a collision mesh or another helper</source>
        <translation>名称表明它是碰撞网格或其他辅助对象</translation>
    </message>
    <message>
        <source>a copy of another mesh, in another format</source>
        <translation>是另一个网格的其他格式副本</translation>
    </message>
    <message>
        <source>a format that was not read when this folder was added; add it by itself</source>
        <translation>添加此文件夹时尚不支持的格式；请单独添加</translation>
    </message>
    <message>
        <source>%1: the folder has no FBX, OBJ, glTF, PLY, DAE or STL file</source>
        <translation>%1：文件夹中没有 FBX、OBJ、glTF、PLY、DAE 或 STL 文件</translation>
    </message>
    <message>
        <source>%1: the folder has no FBX, OBJ, glTF, PLY, DAE or STL file of a rock. %2</source>
        <translation>%1：文件夹中没有岩石的 FBX、OBJ、glTF、PLY、DAE 或 STL 文件。%2</translation>
    </message>
    <message>
        <source>Skipped %1: %2.</source>
        <translation>已跳过 %1：%2。</translation>
    </message>
    <message>
        <source>Skipped %1</source>
        <translation>已跳过 %1</translation>
    </message>
    <message>
        <source>none of its triangles has any area</source>
        <translation>其所有三角面的面积都为零</translation>
    </message>
    <message>
        <source>it reaches more than %1 m from its pivot</source>
        <translation>它延伸到距轴心 %1 米以外</translation>
    </message>
    <message>
        <source>it is a speck or a line, with no shape to place</source>
        <translation>它只是一个点或一条线，没有可放置的形状</translation>
    </message>
    <message>
        <source>it lies too far from its pivot for its size</source>
        <translation>就其大小而言，它离轴心太远</translation>
    </message>
    <message>
        <source>a vertex has a position that is not a number</source>
        <translation>有顶点的位置不是数字</translation>
    </message>
    <message>
        <source>a face uses a vertex that is not there</source>
        <translation>有面使用了不存在的顶点</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>它没有三角面</translation>
    </message>
    <message>
        <source>its first row must name the columns x and z, x and y, or easting and northing</source>
        <translation>其第一行必须给出列名 x 和 z、x 和 y，或 easting 和 northing</translation>
    </message>
    <message>
        <source>its last road has only one point</source>
        <translation>其最后一条道路只有一个点</translation>
    </message>
    <message>
        <source>the road before this has only one point; a new name starts a new road, as an empty row does among roads without names</source>
        <translation>此前的那条道路只有一个点；新的名称表示新道路开始，对于没有名称的道路则以空行分隔</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3</source>
        <translation>%1 必须是 %2 到 %3 之间的数字</translation>
    </message>
    <message>
        <source>it must be a list of %1 numbers</source>
        <translation>它必须是由 %1 个数字组成的列表</translation>
    </message>
    <message>
        <source>it must be a quaternion of length 1</source>
        <translation>它必须是长度为 1 的四元数</translation>
    </message>
    <message>
        <source>it must hold %1 heights</source>
        <translation>它必须包含 %1 个高度值</translation>
    </message>
    <message>
        <source>%1 must be 1 to 16 hex digits</source>
        <translation>%1 必须是 1 到 16 位十六进制数字</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation>%1 必须是 %2 之一</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>它必须是 true 或 false</translation>
    </message>
    <message>
        <source>an edit needs either &apos;rock&apos; or &apos;cleared&apos;</source>
        <translation>每处编辑都需要 &apos;rock&apos; 或 &apos;cleared&apos; 之一</translation>
    </message>
    <message>
        <source>two edits have the id %1</source>
        <translation>两处编辑的 ID 都是 %1</translation>
    </message>
    <message>
        <source>a set-up holds at most %1 rules</source>
        <translation>一个方案最多有 %1 条规则</translation>
    </message>
    <message>
        <source>a point must be a list of two or three numbers</source>
        <translation>点必须是由两个或三个数字组成的列表</translation>
    </message>
    <message>
        <source>each example must be %1 hex digits</source>
        <translation>每个示例必须是 %1 位十六进制数字</translation>
    </message>
    <message>
        <source>there are more than the %1 examples allowed</source>
        <translation>示例超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>there are more than the %1 layers allowed</source>
        <translation>图层超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>two layers are called %1</source>
        <translation>两个图层都名为 %1</translation>
    </message>
    <message>
        <source>two layers have the id %1</source>
        <translation>两个图层的 ID 都是 %1</translation>
    </message>
    <message>
        <source>%1 is not of the form KEY=VALUE</source>
        <translation>%1 不符合 KEY=VALUE 的形式</translation>
    </message>
    <message>
        <source>there is no setting %1; the nearest is %2</source>
        <translation>没有设置 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>the layer %1 names rocks that the library lacks: %2</source>
        <translation>图层 %1 指定了岩石库中没有的岩石：%2</translation>
    </message>
    <message>
        <source>the layer %1 names zones that the map lacks: %2</source>
        <translation>图层 %1 指定了地图上没有的分区：%2</translation>
    </message>
    <message>
        <source>the obstacle %1 is off the map, at x %2, z %3; check its unit and its origin</source>
        <translation>障碍物 %1 在地图之外，位于 x %2、z %3；请检查其单位和原点</translation>
    </message>
    <message>
        <source>%1 locked rocks of %2 are left out, as the library lacks %3</source>
        <translation>%2 中有 %1 块锁定的岩石未被使用，因为岩石库缺少 %3</translation>
    </message>
    <message>
        <source>the library needs at least one rock</source>
        <translation>岩石库至少需要一块岩石</translation>
    </message>
    <message>
        <source>an assembly needs a name</source>
        <translation>组合体需要名称</translation>
    </message>
    <message>
        <source>the library already has a rock called %1</source>
        <translation>岩石库中已有名为 %1 的岩石</translation>
    </message>
    <message>
        <source>%1: a library&apos;s name must end in .%2</source>
        <translation>%1：岩石库的文件名必须以 .%2 结尾</translation>
    </message>
    <message>
        <source>%1 is no role</source>
        <translation>%1 不是有效的用途</translation>
    </message>
    <message>
        <source>ten numbers are expected: a position, a rotation and a scale</source>
        <translation>应为十个数字：位置、旋转和缩放</translation>
    </message>
    <message>
        <source>its position, rotation or scale is not one that a rock can have</source>
        <translation>其位置、旋转或缩放对岩石无效</translation>
    </message>
    <message>
        <source>a lock holds at most %1 rocks</source>
        <translation>一个锁定最多包含 %1 块岩石</translation>
    </message>
    <message>
        <source>it must list an id, a prefab, a layer, a role, a formation and a pose</source>
        <translation>它必须列出 ID、预制体、图层、用途、岩体和姿态</translation>
    </message>
    <message>
        <source>%1 is not a place on a map, such as 12.5</source>
        <translation>%1 不是地图上的位置，位置应形如 12.5</translation>
    </message>
    <message>
        <source>points are expected here as pairs, such as &quot;25,50 30,75.5&quot;</source>
        <translation>此处应为成对的点坐标，例如 &quot;25,50 30,75.5&quot;</translation>
    </message>
    <message>
        <source>%1 is none of %2</source>
        <translation>%1 不属于 %2 中的任何一个</translation>
    </message>
    <message>
        <source>no zone is called %1</source>
        <translation>没有名为 %1 的分区</translation>
    </message>
    <message>
        <source>a zone goes only with &quot;paint&quot;: &quot;zone&quot;</source>
        <translation>分区只能与 &quot;paint&quot;: &quot;zone&quot; 一起使用</translation>
    </message>
    <message>
        <source>two zones are called %1</source>
        <translation>两个分区都名为 %1</translation>
    </message>
    <message>
        <source>there are more than the %1 zones allowed</source>
        <translation>分区超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>a preset holds no masks and no strokes, as those belong to one map</source>
        <translation>预设不能包含遮罩和笔画，因为它们只属于某一张地图</translation>
    </message>
    <message>
        <source>this build of Scarp lacks its preset %1</source>
        <translation>此版本的 Scarp 缺少预设 %1</translation>
    </message>
    <message>
        <source>%1 is not of the form X0,Z0,X1,Z1</source>
        <translation>%1 不符合 X0,Z0,X1,Z1 的形式</translation>
    </message>
    <message>
        <source>in %1, the least x and z must come first</source>
        <translation>在 %1 中，最小的 x 和 z 必须写在前面</translation>
    </message>
    <message>
        <source>%1 must be 1 to %2 lower-case letters, digits and underscores</source>
        <translation>%1 必须由 1 到 %2 个小写字母、数字和下划线组成</translation>
    </message>
    <message>
        <source>two stages have the id %1; call this one %2</source>
        <translation>两个阶段的 ID 都是 %1；请把这一个改名为 %2</translation>
    </message>
    <message>
        <source>%1 stages are more than the %2 allowed</source>
        <translation>%1 个阶段超过了 %2 个的上限</translation>
    </message>
    <message>
        <source>it holds no line of two points or more</source>
        <translation>其中没有包含两个或更多点的线</translation>
    </message>
    <message>
        <source>its coordinates seem to be degrees; save it in metres, in the terrain&apos;s projection</source>
        <translation>其坐标似乎是经纬度；请按地形的投影以米为单位保存</translation>
    </message>
    <message>
        <source>its lines lie round %1, %2, which is off the map; check their unit and the terrain&apos;s origin</source>
        <translation>其中的线位于 %1, %2 附近，在地图之外；请检查其单位和地形的原点</translation>
    </message>
    <message>
        <source>%1 is not of the form %2</source>
        <translation>%1 不符合 %2 的形式</translation>
    </message>
    <message>
        <source>in %1, the first height must be below the second</source>
        <translation>在 %1 中，第一个高度必须低于第二个</translation>
    </message>
    <message>
        <source>in %1, the least x and y must come first</source>
        <translation>在 %1 中，最小的 x 和 y 必须写在前面</translation>
    </message>
    <message>
        <source>%1 is not a key of an ESRI grid; the nearest is %2</source>
        <translation>%1 不是 ESRI 栅格的键；最接近的是 %2</translation>
    </message>
    <message>
        <source>the header of an ESRI grid needs %1 and a whole number</source>
        <translation>ESRI 栅格的文件头需要 %1 及一个整数</translation>
    </message>
    <message>
        <source>The header gives no cell size; check the one in use.</source>
        <translation>文件头没有给出格子大小；请检查当前使用的值。</translation>
    </message>
    <message>
        <source>the cell size in its header is not a positive number</source>
        <translation>其文件头中的格子大小不是正数</translation>
    </message>
    <message>
        <source>its header promises %1 values, but the file is too short to hold them</source>
        <translation>其文件头声明有 %1 个值，但文件太短，容纳不下</translation>
    </message>
    <message>
        <source>ESRI ASCII grid</source>
        <translation>ESRI ASCII 栅格</translation>
    </message>
    <message>
        <source>its header promises %1 values, but it ends after %2 whole rows</source>
        <translation>其文件头声明有 %1 个值，但文件在 %2 个完整的行之后就结束了</translation>
    </message>
    <message>
        <source>its header promises %1 values, but there are more at line %2</source>
        <translation>其文件头声明有 %1 个值，但第 %2 行还有更多</translation>
    </message>
    <message>
        <source>The first line of heights holds nrows values, not ncols; the two may be swapped.</source>
        <translation>第一行高度的个数等于 nrows 而不是 ncols；两者可能写反了。</translation>
    </message>
    <message>
        <source>the EXR is damaged: %1</source>
        <translation>EXR 已损坏：%1</translation>
    </message>
    <message>
        <source>it is a deep EXR, which holds no single height per pixel</source>
        <translation>它是深度 EXR，每个像素没有唯一的高度</translation>
    </message>
    <message>
        <source>the file changed while it was being read</source>
        <translation>文件在读取过程中发生了变化</translation>
    </message>
    <message>
        <source>The EXR&apos;s pixels do not match its frame; the terrain starts at the first pixel.</source>
        <translation>EXR 的像素与其画幅不一致；地形从第一个像素开始。</translation>
    </message>
    <message>
        <source>its cells are not in metres, and it does not say where on Earth they lie</source>
        <translation>其格子不以米为单位，且文件没有说明它们在地球上的位置</translation>
    </message>
    <message>
        <source>%1 x %2 m</source>
        <translation>%1 x %2 米</translation>
    </message>
    <message>
        <source>The heights are in feet, and were converted to metres.</source>
        <translation>高度以英尺为单位，已换算为米。</translation>
    </message>
    <message>
        <source>No .prj file gives the unit; that such small cells are degrees is a guess.</source>
        <translation>没有 .prj 文件给出单位；格子如此之小，推测其单位为度。</translation>
    </message>
    <message>
        <source>The cells are in degrees, and come to %1 on the ground.</source>
        <translation>格子以度为单位，在地面上相当于 %1。</translation>
    </message>
    <message>
        <source>The cells are in Web Mercator units, and come to %1 on the ground.</source>
        <translation>格子使用 Web 墨卡托单位，在地面上相当于 %1。</translation>
    </message>
    <message>
        <source>The cells are in feet, and come to %1 on the ground.</source>
        <translation>格子以英尺为单位，在地面上相当于 %1。</translation>
    </message>
    <message>
        <source>The unit of height is not stated and was taken as metres. If it is feet, scale the height range by 0.3048.</source>
        <translation>高度单位未注明，已按米处理。如果是英尺，请把高度范围乘以 0.3048。</translation>
    </message>
    <message>
        <source>its cells of %1 x %2 m are out of range; give the cell size (--cell-size)</source>
        <translation>其 %1 x %2 米的格子超出范围；请指定格子大小 (--cell-size)</translation>
    </message>
    <message>
        <source>The file&apos;s own cells of %1 were replaced by the cell size given.</source>
        <translation>文件自带的 %1的格子已被指定的格子大小取代。</translation>
    </message>
    <message>
        <source>its cells are too oblong; give the cell size (--cell-size)</source>
        <translation>其格子过于狭长；请指定格子大小 (--cell-size)</translation>
    </message>
    <message>
        <source>The cells of %1 are not square, so the terrain was resampled to %2 samples. Give a cell size to keep the file&apos;s samples.</source>
        <translation>%1的格子不是正方形，因此地形已重采样为 %2 个采样点。指定格子大小即可保留文件原有的采样点。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation>%1必须在 %2 到 %3 之间，而不是 %4</translation>
    </message>
    <message>
        <source>Unity&apos;s &quot;Flip Vertically&quot; is assumed to have been off, so the rows were reversed. If it was ticked, flip the rows (--flip-rows).</source>
        <translation>假定 Unity 的“Flip Vertically”未勾选，因此已把各行上下翻转。如果当时已勾选，请使用“上下翻转” (--flip-rows)。</translation>
    </message>
    <message>
        <source>The height range does not apply here and was ignored.</source>
        <translation>高度范围在此不适用，已被忽略。</translation>
    </message>
    <message>
        <source>The RAW size does not apply here and was ignored.</source>
        <translation>RAW 尺寸在此不适用，已被忽略。</translation>
    </message>
    <message>
        <source>The byte order does not apply here and was ignored.</source>
        <translation>字节序在此不适用，已被忽略。</translation>
    </message>
    <message>
        <source>The Z scale, which is for Unreal&apos;s convention, does not apply here and was ignored.</source>
        <translation>“缩放 Z”只用于 Unreal 的高度约定，在此不适用，已被忽略。</translation>
    </message>
    <message>
        <source>The mesh scale does not apply here and was ignored.</source>
        <translation>网格缩放在此不适用，已被忽略。</translation>
    </message>
    <message>
        <source>The up axis of a mesh does not apply here and was ignored.</source>
        <translation>网格的向上轴在此不适用，已被忽略。</translation>
    </message>
    <message>
        <source>The channel does not apply here and was ignored.</source>
        <translation>通道在此不适用，已被忽略。</translation>
    </message>
    <message>
        <source>The layout of tiles does not apply here and was ignored.</source>
        <translation>瓦片布局在此不适用，已被忽略。</translation>
    </message>
    <message>
        <source>The height convention does not apply here and was ignored.</source>
        <translation>高度约定在此不适用，已被忽略。</translation>
    </message>
    <message>
        <source>its heights run from %1 to %2 m, and the limit is %3 m either way</source>
        <translation>其高度从 %1 米到 %2 米，而上限为正负 %3 米</translation>
    </message>
    <message>
        <source>the cell size (--cell-size)</source>
        <translation>格子大小 (--cell-size)</translation>
    </message>
    <message>
        <source>the Z scale (--z-scale)</source>
        <translation>“缩放 Z” (--z-scale)</translation>
    </message>
    <message>
        <source>the mesh scale (--mesh-scale)</source>
        <translation>网格缩放 (--mesh-scale)</translation>
    </message>
    <message>
        <source>the origin (--origin)</source>
        <translation>原点 (--origin)</translation>
    </message>
    <message>
        <source>the height range (--height-range)</source>
        <translation>高度范围 (--height-range)</translation>
    </message>
    <message>
        <source>the height range (--height-range) must rise, not go from %1 to %2</source>
        <translation>高度范围 (--height-range)必须由低到高，不能从 %1 到 %2</translation>
    </message>
    <message>
        <source>each side of the RAW size (--raw-size)</source>
        <translation>RAW 尺寸的每一边 (--raw-size)</translation>
    </message>
    <message>
        <source>it does not begin as a .%1 file does; it is damaged or in another format</source>
        <translation>其开头与 .%1 文件不符；它已损坏，或者是其他格式</translation>
    </message>
    <message>
        <source>it is in no terrain format that Scarp reads: .%1, or RAW named .raw, .r8, .r16 or .r32</source>
        <translation>它不是 Scarp 能读取的地形格式：.%1，或扩展名为 .raw、.r8、.r16、.r32 的 RAW</translation>
    </message>
    <message>
        <source>The terrain is completely flat.</source>
        <translation>地形是完全平坦的。</translation>
    </message>
    <message>
        <source>The heights lie between 0 and 1 and were taken as metres. If they are not, set the height range (--height-range).</source>
        <translation>高度介于 0 和 1 之间，已按米处理。如果不是米，请设置高度范围 (--height-range)。</translation>
    </message>
    <message>
        <source>The heights lie far outside the height range, which gives the metres at 0.0 and 1.0. If the file holds metres already, leave the range out.</source>
        <translation>高度远远超出了高度范围，而高度范围指的是 0.0 和 1.0 处的米数。如果文件中存的已经是米，请不要设置该范围。</translation>
    </message>
    <message>
        <source>it has no heights: every sample is no-data</source>
        <translation>它没有高度：所有采样点都是无数据值</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 米</translation>
    </message>
    <message>
        <source>No Z scale was given, so Unreal&apos;s default of %1 is assumed.</source>
        <translation>未指定“缩放 Z”，因此假定为 Unreal 的默认值 %1。</translation>
    </message>
    <message>
        <source>The file does not say how high the terrain is, so 0 to %1 is assumed. Set the height range (--height-range).</source>
        <translation>文件没有说明地形有多高，因此假定为 0 到 %1。请设置高度范围 (--height-range)。</translation>
    </message>
    <message>
        <source>Samples of %1 were taken as holes.</source>
        <translation>值为 %1 的采样点已被视为空洞。</translation>
    </message>
    <message>
        <source>The heights have only 8 bits, in steps of %1. They were smoothed by at most half a step so that steps do not become cliffs; a true 16-bit export is better.</source>
        <translation>高度只有 8 位，每级 %1。为避免台阶变成悬崖，已做不超过半级的平滑；最好导出真正的 16 位文件。</translation>
    </message>
    <message>
        <source>The heights come in steps of %1, which at this cell size may be taken for cliffs.</source>
        <translation>高度以 %1为一级，在此格子大小下，这些台阶可能被当成悬崖。</translation>
    </message>
    <message>
        <source>it has %1 channels; Scarp reads from 1 to %2</source>
        <translation>它有 %1 个通道；Scarp 只能读取 1 到 %2 个</translation>
    </message>
    <message>
        <source>it has no channel %1, only %2</source>
        <translation>它没有通道 %1，只有 %2</translation>
    </message>
    <message>
        <source>Fully transparent pixels were taken as holes.</source>
        <translation>完全透明的像素已被视为空洞。</translation>
    </message>
    <message>
        <source>The picture has several channels.</source>
        <translation>图片有多个通道。</translation>
    </message>
    <message>
        <source>%1 Heights were taken from %2 out of %3; this is a guess.</source>
        <translation>%1高度取自 %3 中的 %2；这是推测。</translation>
    </message>
    <message>
        <source>only 8-bit channels can be read in pairs, and these are %1</source>
        <translation>只有 8 位通道才能成对读取，而这些通道是 %1</translation>
    </message>
    <message>
        <source>%1 (16 bits in two channels)</source>
        <translation>%1（两个通道合成 16 位）</translation>
    </message>
    <message>
        <source>The picture is in colour, not grey.</source>
        <translation>图片是彩色的，不是灰度图。</translation>
    </message>
    <message>
        <source>The colours look like 16-bit heights, with the high byte in %1 and the low in %2; this is a guess. Choose a channel to read that alone.</source>
        <translation>这些颜色像是 16 位高度，高字节在 %1，低字节在 %2；这是推测。选择一个通道即可只读取该通道。</translation>
    </message>
    <message>
        <source>The colours look like %1 and were read as such; this is a guess. Choose a channel to read that alone.</source>
        <translation>这些颜色像是 %1，已按此读取；这是推测。选择一个通道即可只读取该通道。</translation>
    </message>
    <message>
        <source>Several channels of the mask %1 vary, and %2 was taken; this is a guess. Choose its channel.</source>
        <translation>遮罩 %1 有多个通道存在变化，已采用 %2；这是推测。请选择其通道。</translation>
    </message>
    <message>
        <source>The mask %1 marks nothing. Check its channel and its threshold.</source>
        <translation>遮罩 %1 没有标记任何地方。请检查其通道和阈值。</translation>
    </message>
    <message>
        <source>The mask %1 marks everything. Check its channel and its threshold.</source>
        <translation>遮罩 %1 标记了所有地方。请检查其通道和阈值。</translation>
    </message>
    <message>
        <source>a mask must be a PNG, TIFF, EXR, TGA, JPEG, WebP or PGM picture, and this is none of them</source>
        <translation>遮罩必须是 PNG、TIFF、EXR、TGA、JPEG、WebP 或 PGM 图片，而此文件都不是</translation>
    </message>
    <message>
        <source>%1 needs an 8-bit colour picture, and this is not one</source>
        <translation>%1 需要 8 位彩色图片，而此文件不是</translation>
    </message>
    <message>
        <source>it does not begin as a grey PGM does; it is damaged or in another format</source>
        <translation>其开头与灰度 PGM 不符；它已损坏，或者是其他格式</translation>
    </message>
    <message>
        <source>the PGM is damaged: its header lacks a number</source>
        <translation>PGM 已损坏：文件头缺少一个数字</translation>
    </message>
    <message>
        <source>the PGM is damaged: its white must be from 1 to %1</source>
        <translation>PGM 已损坏：其白色值必须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>the PGM is damaged: a value lies outside the range that its header gives</source>
        <translation>PGM 已损坏：有数值超出文件头给出的范围</translation>
    </message>
    <message>
        <source>the PGM is damaged: the file is cut short</source>
        <translation>PGM 已损坏：文件不完整</translation>
    </message>
    <message>
        <source>the PNG is damaged: the file is cut short</source>
        <translation>PNG 已损坏：文件不完整</translation>
    </message>
    <message>
        <source>the PNG is damaged: %1</source>
        <translation>PNG 已损坏：%1</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>the RAW size does not fit: %1 %2 samples take %3 bytes, and it has %4</source>
        <translation>RAW 尺寸不符：%1 个 %2采样点需要 %3 字节，而文件有 %4</translation>
    </message>
    <message>
        <source>its length, %1, is not a whole number of %2 samples; it may be cut short</source>
        <translation>其长度为 %1，不是 %2采样点的整数倍；文件可能不完整</translation>
    </message>
    <message>
        <source>%1 is too large; the limit is %2 samples a side</source>
        <translation>%1太大；上限为每边 %2 个采样点</translation>
    </message>
    <message>
        <source>its %1 %2 samples make no square, and no other size fits the data. It may be cut short or have a header; if not, give its size (--raw-size)</source>
        <translation>其 %1 个 %2采样点不能构成正方形，也没有其他尺寸与数据相符。文件可能不完整或带有文件头；如果都不是，请指定其尺寸 (--raw-size)</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 个采样点</translation>
    </message>
    <message>
        <source>big-endian</source>
        <translation>大端字节序</translation>
    </message>
    <message>
        <source>little-endian</source>
        <translation>小端字节序</translation>
    </message>
    <message>
        <source>A RAW file does not state its layout, so this is a guess: %1, %2.</source>
        <translation>RAW 文件不记录自身的布局，因此以下是推测：%1，%2。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>its %1 bytes are no square of 16-bit heights, as an SRTM tile is; it may be cut short</source>
        <translation>其 %1 字节不像 SRTM 瓦片那样构成 16 位高度的正方形；文件可能不完整</translation>
    </message>
    <message>
        <source>SRTM tile</source>
        <translation>SRTM 瓦片</translation>
    </message>
    <message>
        <source>The file is not named after its place, as N44E007.hgt is, so it was taken to lie at the equator. Give it its name back, or give the cell size (--cell-size).</source>
        <translation>文件没有像 N44E007.hgt 那样按位置命名，因此假定它位于赤道。请恢复其原名，或指定格子大小 (--cell-size)。</translation>
    </message>
    <message>
        <source>%1-bit float</source>
        <translation>%1 位浮点</translation>
    </message>
    <message>
        <source>%1-bit signed</source>
        <translation>%1 位有符号</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>%1 samples is too large; the limit is %2 a side</source>
        <translation>%1 个采样点太多；上限为每边 %2 个</translation>
    </message>
    <message>
        <source>%1 samples is too small; it takes at least %2 a side</source>
        <translation>%1 个采样点太少；每边至少需要 %2 个</translation>
    </message>
    <message>
        <source>the file is cut short: it is too small for %1 samples</source>
        <translation>文件不完整：它容纳不下 %1 个采样点</translation>
    </message>
    <message>
        <source>The map has a border of zeros, from which the ground leaps up like a cliff. If those are gaps in the data, set the no-data value to 0 (--no-data 0).</source>
        <translation>地图有一圈值为零的边缘，地面从那里像悬崖一样陡然升起。如果那些是数据缺失，请把无数据值设为 0 (--no-data 0)。</translation>
    </message>
    <message>
        <source>The lone sample at column %1, row %2 holds %3, far from all its neighbours</source>
        <translation>第 %1 列、第 %2 行的孤立采样点的值为 %3，与周围各点相差悬殊</translation>
    </message>
    <message>
        <source>%1; there are %2 such samples. If that is no height, set it as the no-data value (--no-data).</source>
        <translation>%1；这样的采样点共有 %2 个。如果那不是高度，请把它设为无数据值 (--no-data)。</translation>
    </message>
    <message>
        <source>%1. If that is no height, set it as the no-data value (--no-data).</source>
        <translation>%1。如果那不是高度，请把它设为无数据值 (--no-data)。</translation>
    </message>
    <message>
        <source>the Terragen file is damaged: it has a part that the format does not know</source>
        <translation>Terragen 文件已损坏：其中有该格式未定义的部分</translation>
    </message>
    <message>
        <source>the Terragen file is damaged: its scale is not a positive number</source>
        <translation>Terragen 文件已损坏：其缩放不是正数</translation>
    </message>
    <message>
        <source>Terragen terrain</source>
        <translation>Terragen 地形</translation>
    </message>
    <message>
        <source>must be %1 or %2</source>
        <translation>必须是 %1 或 %2</translation>
    </message>
    <message>
        <source>must hold %1 numbers</source>
        <translation>必须包含 %1 个数字</translation>
    </message>
    <message>
        <source>its cells must be from %1 to %2 m</source>
        <translation>其格子必须在 %1 到 %2 米之间</translation>
    </message>
    <message>
        <source>the first height must be below the second</source>
        <translation>第一个高度必须低于第二个</translation>
    </message>
    <message>
        <source>is only for Godot and Blender, and in place of tiles</source>
        <translation>仅用于 Godot 和 Blender，且不能与瓦片同时使用</translation>
    </message>
    <message>
        <source>Unity terrain</source>
        <translation>Unity 地形</translation>
    </message>
    <message>
        <source>Unreal landscape</source>
        <translation>Unreal 地形</translation>
    </message>
    <message>
        <source>Godot terrain</source>
        <translation>Godot 地形</translation>
    </message>
    <message>
        <source>it has %1 bytes, but %2 samples take %3. Export the terrain again</source>
        <translation>它有 %1 字节，但 %2 个采样点需要 %3 字节。请重新导出地形</translation>
    </message>
    <message>
        <source>it has too many overlapping triangles to be a terrain</source>
        <translation>它相互重叠的三角面太多，不能作为地形</translation>
    </message>
    <message>
        <source>%1 mesh</source>
        <translation>%1 网格</translation>
    </message>
    <message>
        <source>it lies over %1 m from its origin</source>
        <translation>它距其原点超过 %1 米</translation>
    </message>
    <message>
        <source>The mesh was sampled from above every %1 m.</source>
        <translation>已从上方每隔 %1 米对网格采样。</translation>
    </message>
    <message>
        <source>The origin is zero, so the rocks do not line up with the mesh, whose corner is at %1,0,%2.</source>
        <translation>原点为零，因此岩石与网格对不齐；网格的角点位于 %1,0,%2。</translation>
    </message>
    <message>
        <source>So far from its origin, this mesh can be read only to about %1 m. Export it as OBJ, or move it nearer first.</source>
        <translation>此网格离其原点太远，读取精度只有约 %1 米。请将其导出为 OBJ，或先把它移近一些。</translation>
    </message>
    <message>
        <source>The %1 format has no unit, so metres are assumed. Set the mesh scale (--mesh-scale).</source>
        <translation>%1 格式没有单位，因此假定为米。请设置网格缩放 (--mesh-scale)。</translation>
    </message>
    <message>
        <source>The mesh faces along Z, so Z was taken as up; this is a guess (--mesh-up).</source>
        <translation>网格朝向 Z 轴，因此已把 Z 作为向上轴；这是推测 (--mesh-up)。</translation>
    </message>
    <message>
        <source>the TIFF is damaged or cut short</source>
        <translation>TIFF 已损坏或不完整</translation>
    </message>
    <message>
        <source>the TIFF is damaged or cut short: %1</source>
        <translation>TIFF 已损坏或不完整：%1</translation>
    </message>
    <message>
        <source>The map&apos;s unit of angle is unknown, and was taken as degrees.</source>
        <translation>地图的角度单位未知，已按度处理。</translation>
    </message>
    <message>
        <source>The map&apos;s unit of length was taken as metres; this is a guess. If it is feet, give the cell size (--cell-size).</source>
        <translation>地图的长度单位已按米处理；这是推测。如果是英尺，请指定格子大小 (--cell-size)。</translation>
    </message>
    <message>
        <source>its %1-bit samples are of a kind that Scarp does not read; save it with 8, 16 or 32 bits a channel</source>
        <translation>Scarp 不能读取这种 %1 位采样点；请以每通道 8、16 或 32 位保存</translation>
    </message>
    <message>
        <source>its colours are indexed, CMYK or Lab; save it as grey or RGB</source>
        <translation>其颜色是索引色、CMYK 或 Lab；请保存为灰度或 RGB</translation>
    </message>
    <message>
        <source>it is stored turned or mirrored; save it again upright</source>
        <translation>它是旋转或镜像存储的；请摆正后重新保存</translation>
    </message>
    <message>
        <source>The file says that it stores its bottom row first, so the rows were reversed.</source>
        <translation>文件声明其最下面一行存储在最前，因此已把各行上下翻转。</translation>
    </message>
    <message>
        <source>it is not the mask band of a map of this size</source>
        <translation>它不是这一尺寸地图的遮罩波段</translation>
    </message>
    <message>
        <source>it is a folder, and holds no tiles with names such as map_x0_y0.png</source>
        <translation>它是文件夹，且其中没有名称形如 map_x0_y0.png 的瓦片</translation>
    </message>
    <message>
        <source>it holds several sets of tiles, so name one of these in it: %1</source>
        <translation>其中有多组瓦片，请指定以下之一：%1</translation>
    </message>
    <message>
        <source>no file has a name of this form</source>
        <translation>没有文件的名称符合这种形式</translation>
    </message>
    <message>
        <source>%1 and %2 are the same tile</source>
        <translation>%1 和 %2 是同一块瓦片</translation>
    </message>
    <message>
        <source>x %1 to %2 and y %3 to %4</source>
        <translation>x %1 到 %2、y %3 到 %4</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>The heights step at %1 of the seams, most of all between %2. A step may be dressed as a cliff. Check the layout, and that the tiles were saved with one height range.</source>
        <translation>有 %1 处接缝存在高度落差，最明显的在 %2 之间。落差可能被当作悬崖而铺上岩石。请检查布局，并确认各瓦片是以同一高度范围保存的。</translation>
    </message>
    <message>
        <source>%1 is %2, but %3 is %4</source>
        <translation>%1 是 %2，但 %3 是 %4</translation>
    </message>
    <message>
        <source>%1 has cells of %2 m, but %3 of %4 m</source>
        <translation>%1 的格子为 %2 米，但 %3 的为 %4 米</translation>
    </message>
    <message>
        <source>none of its tiles is in the range %1</source>
        <translation>其瓦片都不在 %1 的范围内</translation>
    </message>
    <message>
        <source>%1 of the tiles were left out, as they are beyond %2 (--tile-range).</source>
        <translation>有 %1 块瓦片超出了 %2 的范围，未予使用 (--tile-range)。</translation>
    </message>
    <message>
        <source>they overlap by 1 sample (--tile-overlap)</source>
        <translation>瓦片重叠 1 个采样点 (--tile-overlap)</translation>
    </message>
    <message>
        <source>they overlap by %1 samples (--tile-overlap)</source>
        <translation>瓦片重叠 %1 个采样点 (--tile-overlap)</translation>
    </message>
    <message>
        <source>y counts up (--tile-y)</source>
        <translation>y 向上递增 (--tile-y)</translation>
    </message>
    <message>
        <source>y counts down (--tile-y)</source>
        <translation>y 向下递增 (--tile-y)</translation>
    </message>
    <message>
        <source>%1 is the first number (--tile-order)</source>
        <translation>第一个数字是 %1 (--tile-order)</translation>
    </message>
    <message>
        <source>tile %1, %2 stands at the terrain&apos;s position (--origin-tile)</source>
        <translation>瓦片 %1, %2 位于地形所在的位置 (--origin-tile)</translation>
    </message>
    <message>
        <source>The layout of the tiles is a guess: %1.</source>
        <translation>瓦片的布局是推测的：%1。</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>tiles of %1 samples cannot overlap by %2</source>
        <translation>%1 个采样点的瓦片不能重叠 %2 个采样点</translation>
    </message>
    <message>
        <source>its tiles lie too far from each other or from the origin tile; choose some of them (--tile-range), or another origin (--origin-tile)</source>
        <translation>其瓦片彼此相距太远，或离原点瓦片太远；请只选择其中一部分 (--tile-range)，或另选原点 (--origin-tile)</translation>
    </message>
    <message>
        <source>%1 tiles of %2</source>
        <translation>%1 块瓦片，格式为 %2</translation>
    </message>
    <message>
        <source>There is no file for %1 of the tiles in %2, so the map has holes there.</source>
        <translation>在 %2 的范围内有 %1 块瓦片没有文件，因此地图在那里有空洞。</translation>
    </message>
    <message>
        <source>%1 has %2 samples, but others have %3</source>
        <translation>%1 有 %2 个采样点，但其他瓦片有 %3 个</translation>
    </message>
    <message>
        <source>it is not a picture</source>
        <translation>它不是图片</translation>
    </message>
    <message>
        <source>none of its tiles is in the terrain&apos;s range, %1</source>
        <translation>其瓦片都不在地形的范围（%1）内</translation>
    </message>
    <message>
        <source>its tiles lie too far from each other</source>
        <translation>其瓦片彼此相距太远</translation>
    </message>
    <message>
        <source>its size, depth or channels are not those of %1</source>
        <translation>其尺寸、位深或通道与 %1 不同</translation>
    </message>
    <message>
        <source>8-bit %1</source>
        <translation>8 位 %1</translation>
    </message>
    <message>
        <source>%1 compression lowers the quality of heights: it adds ripples, which may be taken for cliffs. A 16-bit PNG is better.</source>
        <translation>%1 压缩会降低高度的质量：它会产生波纹，可能被当成悬崖。最好使用 16 位 PNG。</translation>
    </message>
    <message>
        <source>This terrain&apos;s description gives its size, heights and row order, so the options for those were ignored.</source>
        <translation>此地形的描述文件已给出其尺寸、高度和行序，因此相应的选项已被忽略。</translation>
    </message>
    <message>
        <source>its tiles span %1 samples, and one map holds at most %2 a side; choose some of them (--tile-range)</source>
        <translation>其瓦片共跨 %1 个采样点，而一张地图每边最多 %2 个；请只选择其中一部分 (--tile-range)</translation>
    </message>
    <message>
        <source>its points do not lie on a regular grid of at most %1 a side; make a grid or a mesh of them first</source>
        <translation>其中的点不在每边至多 %1 个点的规则栅格上；请先将其转为栅格或网格</translation>
    </message>
    <message>
        <source>line %1 does not have three numbers: east, north and height</source>
        <translation>第 %1 行不是三个数字：东坐标、北坐标和高度</translation>
    </message>
    <message>
        <source>line %1 does not say where its point lies</source>
        <translation>第 %1 行没有给出点的位置</translation>
    </message>
    <message>
        <source>it has no line of three numbers: east, north and height</source>
        <translation>其中没有一行是三个数字：东坐标、北坐标和高度</translation>
    </message>
    <message>
        <source>XYZ grid</source>
        <translation>XYZ 栅格</translation>
    </message>
    <message>
        <source>%1 points of the grid are not in the file, and were taken as holes.</source>
        <translation>栅格中有 %1 个点不在文件里，已被视为空洞。</translation>
    </message>
    <message>
        <source>must be 16 hex digits</source>
        <translation>必须是 16 位十六进制数字</translation>
    </message>
    <message>
        <source>%1 is not of the form K/N, such as 3/16</source>
        <translation>%1 不符合 K/N 的形式，例如 3/16</translation>
    </message>
    <message>
        <source>a cell has two numbers</source>
        <translation>一个单元应有两个数字</translation>
    </message>
    <message>
        <source>%1: cannot be written</source>
        <translation>%1：无法写入</translation>
    </message>
    <message>
        <source>of the %1 parts, run these again (--part K/%2); %3</source>
        <translation>在 %1 个部分中，请重新运行以下部分 (--part K/%2)；%3</translation>
    </message>
    <message>
        <source>dropping the largest blocks needs the whole world at once; use blocks.drop_above in place of blocks.drop_largest</source>
        <translation>舍弃最大块需要一次处理整个世界；请用 blocks.drop_above 代替 blocks.drop_largest</translation>
    </message>
    <message>
        <source>a rock mask or a terrain mesh needs the whole world at once; export it apart, or for fewer tiles (--tile-range)</source>
        <translation>岩石遮罩或地形网格需要一次处理整个世界；请单独导出，或减少瓦片数量 (--tile-range)</translation>
    </message>
    <message>
        <source>%1: parts can write only a file for each streaming cell, such as rocks_{cell}.json</source>
        <translation>%1：分部分烘焙时只能为每个流送单元写一个文件，例如 rocks_{cell}.json</translation>
    </message>
    <message>
        <source>parts need files to write, such as -o &apos;rocks_{cell}.json&apos;</source>
        <translation>分部分烘焙需要指定输出文件，例如 -o &apos;rocks_{cell}.json&apos;</translation>
    </message>
    <message>
        <source>there is no layer %1; the nearest is %2</source>
        <translation>没有图层 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>it needs examples both of rock and of bare ground, and follows the slope until it has them</source>
        <translation>它同时需要岩石和裸地的示例，在此之前将按坡度放置</translation>
    </message>
    <message>
        <source>it has no rocks; the layers before it may have dressed all of its ground</source>
        <translation>它没有岩石；它的地面可能已全部被前面的图层铺满</translation>
    </message>
    <message>
        <source>only an area of this world is dressed, and a layer is locked whole; lock an area, or export the world and lock that export</source>
        <translation>此世界只有一个区域铺了岩石，而图层只能整体锁定；请锁定一个区域，或导出整个世界后锁定该导出结果</translation>
    </message>
    <message>
        <source>the recipe has no room for the stage that applies the hand edits</source>
        <translation>配方已容纳不下应用手动编辑的阶段</translation>
    </message>
    <message>
        <source>the hand edits are kept but not applied, as their stage is bypassed</source>
        <translation>手动编辑已保留但未应用，因为其阶段已被跳过</translation>
    </message>
    <message>
        <source>a project holds at most %1 hand edits; to clear a large area, paint it out</source>
        <translation>一个项目最多有 %1 处手动编辑；要清除大片区域，请用笔刷将其排除</translation>
    </message>
    <message>
        <source>%1 rocks are too many for one assembly; the limit is %2</source>
        <translation>%1 块岩石对一个组合体来说太多了；上限为 %2</translation>
    </message>
    <message>
        <source>%1 triangles are too many for one assembly; the limit is %2</source>
        <translation>%1 个三角面对一个组合体来说太多了；上限为 %2</translation>
    </message>
    <message>
        <source>an assembly needs a name and at least one rock</source>
        <translation>组合体需要名称和至少一块岩石</translation>
    </message>
    <message>
        <source>the zone %1 names rocks that the library lacks: %2</source>
        <translation>分区 %1 指定了岩石库中没有的岩石：%2</translation>
    </message>
    <message>
        <source>the height limit leaves no ground: its lowest is above its highest</source>
        <translation>高度限制没有留下任何地面：其最低值高于最高值</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>%1 超出了 %2 的范围</translation>
    </message>
    <message>
        <source>%1 is not a number with the unit m, cells or rocks</source>
        <translation>%1 不是以 m、cells 或 rocks 为单位的数字</translation>
    </message>
    <message>
        <source>%1 steps are more than the %2 allowed</source>
        <translation>%1 个步长超过了 %2 个的上限</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 不是 %2 之一</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 既不是 true 也不是 false</translation>
    </message>
    <message>
        <source>does nothing, as no stage before it makes %1</source>
        <translation>不起作用，因为它之前没有阶段生成%1</translation>
    </message>
    <message>
        <source>stage %1 has no setting %2; the nearest is %3</source>
        <translation>阶段 %1 没有设置 %2；最接近的是 %3</translation>
    </message>
    <message>
        <source>the recipe has no stage %1</source>
        <translation>配方中没有阶段 %1</translation>
    </message>
    <message>
        <source>the recipe has no stage %1; the nearest is %2</source>
        <translation>配方中没有阶段 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>%1 is not of the form STAGE.KEY=VALUE</source>
        <translation>%1 不符合 STAGE.KEY=VALUE 的形式</translation>
    </message>
    <message>
        <source>%1 and %2 each start a recipe, so they need a layer each</source>
        <translation>%1 和 %2 都是配方的第一步，因此各需要一个图层</translation>
    </message>
    <message>
        <source>%1 must come before %2, which has the last word</source>
        <translation>%1 必须排在 %2 之前，因为后者决定最终结果</translation>
    </message>
    <message>
        <source>%1 must come before %2, which uses its %3</source>
        <translation>%1 必须排在 %2 之前，因为后者要用到它的%3</translation>
    </message>
    <message>
        <source>keep or drop the %1 %2 (%3 at x %4, z %5): %6</source>
        <translation>请保留或丢弃%1 %2（%3，位于 x %4、z %5）：%6</translation>
    </message>
    <message>
        <source>%1 more edits have a conflict; the window lists them all</source>
        <translation>另有 %1 处编辑存在冲突；窗口中列有全部冲突</translation>
    </message>
    <message>
        <source>a rock would be too large, too small or too far from the terrain</source>
        <translation>岩石会过大、过小或离地形太远</translation>
    </message>
    <message>
        <source>matched rocks</source>
        <translation>已匹配的岩石</translation>
    </message>
    <message>
        <source>rules of matching</source>
        <translation>匹配规则</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>fallen stones</source>
        <translation>落石</translation>
    </message>
    <message>
        <source>seated patches</source>
        <translation>安放结果</translation>
    </message>
    <message>
        <source>a project holds at most %1 layers</source>
        <translation>一个项目最多有 %1 个图层</translation>
    </message>
    <message>
        <source>the layer %1 is locked; unlock it first</source>
        <translation>图层 %1 已锁定；请先解锁</translation>
    </message>
    <message>
        <source>a project needs one layer</source>
        <translation>项目至少需要一个图层</translation>
    </message>
    <message>
        <source>a layer needs a name</source>
        <translation>图层需要名称</translation>
    </message>
    <message>
        <source>there is a layer called %1 already</source>
        <translation>已有名为 %1 的图层</translation>
    </message>
    <message>
        <source>the examples of %1 can be saved only once the terrain has been read</source>
        <translation>读取地形之后才能保存 %1 的示例</translation>
    </message>
    <message>
        <source>steep regions</source>
        <translation>陡峭区域</translation>
    </message>
    <message>
        <source>steep cells</source>
        <translation>陡峭格子</translation>
    </message>
    <message>
        <source>slopes</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>keys of regions</source>
        <translation>区域的键</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>片区</translation>
    </message>
    <message>
        <source>formations</source>
        <translation>岩体</translation>
    </message>
    <message>
        <source>strips</source>
        <translation>条带</translation>
    </message>
    <message>
        <source>upper edges</source>
        <translation>上缘线</translation>
    </message>
    <message>
        <source>traced lines</source>
        <translation>描出的线</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>连段</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>块</translation>
    </message>
    <message>
        <source>masses</source>
        <translation>大型岩体</translation>
    </message>
    <message>
        <source>the largest blocks of a world cannot be found in a part of it; set drop_above in place of drop_largest</source>
        <translation>无法只凭世界的一部分找出最大的块；请设置 drop_above 来代替 drop_largest</translation>
    </message>
    <message>
        <source>stones of lines</source>
        <translation>沿线石块</translation>
    </message>
    <message>
        <source>it would lay more than %1 stones; lower the density, or use a larger rock size</source>
        <translation>它将铺设超过 %1 块石块；请降低密度，或增大岩石大小</translation>
    </message>
    <message>
        <source>no prefab has both the rubble role and a weight above 0</source>
        <translation>没有预制体既有碎石用途又有大于 0 的权重</translation>
    </message>
    <message>
        <source>traced terrains</source>
        <translation>已描线的地形</translation>
    </message>
    <message>
        <source>the water level of %1 m meets no ground</source>
        <translation>%1 米的水位没有与任何地面相交</translation>
    </message>
    <message>
        <source>there is no water; set the water level (--water-level)</source>
        <translation>没有水面；请设置水位 (--water-level)</translation>
    </message>
    <message>
        <source>there is no road; draw or import one</source>
        <translation>没有道路；请绘制或导入一条</translation>
    </message>
    <message>
        <source>there is no drawn line; draw a road, and let it keep no rocks out</source>
        <translation>没有绘制的线；请绘制一条道路，并让它不排除岩石</translation>
    </message>
    <message>
        <source>no cliff is steep and high enough; lower the slope or the least height</source>
        <translation>没有足够陡且足够高的悬崖；请降低坡度或最小高度</translation>
    </message>
    <message>
        <source>%1 m of line are too much for a rock size of %2 m; use a larger one</source>
        <translation>%1 米的线对 %2 米的岩石大小来说太长了；请增大岩石大小</translation>
    </message>
    <message>
        <source>every line is under the least length, or off the map</source>
        <translation>所有的线都短于最小长度，或在地图之外</translation>
    </message>
    <message>
        <source>every steep patch is under the least area or height; try a smaller rock size</source>
        <translation>所有陡坡都小于最小面积或最小高度；请尝试减小岩石大小</translation>
    </message>
    <message>
        <source>no ground where this layer goes is steeper than %1 degrees; check where it goes, or lower the slope</source>
        <translation>此图层的作用范围内没有陡于 %1 度的地面；请检查其作用范围，或降低坡度</translation>
    </message>
    <message>
        <source>no ground that may take rocks is steeper than %1 degrees; check the height range and cell size, or lower the slope</source>
        <translation>可放置岩石的地面都不陡于 %1 度；请检查高度范围和格子大小，或降低坡度</translation>
    </message>
    <message>
        <source>has no boxes to fill; it needs runs, blocks or masses before it</source>
        <translation>没有可填充的包围盒；它之前需要有连段、块或大型岩体</translation>
    </message>
    <message>
        <source>no prefab of zone %1 has both the face role and a weight above 0, so most of the steep ground stays bare</source>
        <translation>分区 %1 没有预制体既有崖面用途又有大于 0 的权重，因此大部分陡峭地面保持裸露</translation>
    </message>
    <message>
        <source>no prefab has both the face role and a weight above 0, so most of the steep ground stays bare</source>
        <translation>没有预制体既有崖面用途又有大于 0 的权重，因此大部分陡峭地面保持裸露</translation>
    </message>
    <message>
        <source>no prefab of zone %1 may be longer than %2 m, which is too small for a rock size of %3 m, so steep ground stays bare; raise a prefab&apos;s Largest or the scale limit, or lower the rock size</source>
        <translation>分区 %1 的预制体都不能长于 %2 米，这对 %3 米的岩石大小来说太小，因此陡峭地面保持裸露；请提高某个预制体的“最大”或缩放上限，或减小岩石大小</translation>
    </message>
    <message>
        <source>no prefab may be longer than %1 m, which is too small for a rock size of %2 m, so steep ground stays bare; raise a prefab&apos;s Largest or the scale limit, or lower the rock size</source>
        <translation>所有预制体都不能长于 %1 米，这对 %2 米的岩石大小来说太小，因此陡峭地面保持裸露；请提高某个预制体的“最大”或缩放上限，或减小岩石大小</translation>
    </message>
    <message>
        <source>there is no kind of stage called %1; the nearest is %2</source>
        <translation>没有名为 %1 的阶段类型；最接近的是 %2</translation>
    </message>
    <message>
        <source>covers less than the least gain</source>
        <translation>覆盖的面积小于最小收益</translation>
    </message>
    <message>
        <source>lies on ground that a coverage of %1% leaves bare</source>
        <translation>位于 %1% 的覆盖程度所留出的裸地上</translation>
    </message>
    <message>
        <source>comes within the clearance of excluded ground</source>
        <translation>进入了排除地面的净空距离</translation>
    </message>
    <message>
        <source>the coverage is 0%</source>
        <translation>覆盖程度为 0%</translation>
    </message>
    <message>
        <source>kept no rock, as each one %1</source>
        <translation>没有保留任何岩石，因为每一块都%1</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或%2</translation>
    </message>
    <message>
        <source>a rock size of %1 m in zone %5 would need about %2 rocks, and the limit is %3; use %4 m or more, or check the terrain&apos;s cell size and height range</source>
        <translation>分区 %5 中 %1 米的岩石大小约需 %2 块岩石，而上限为 %3；请使用 %4 米或更大的值，或检查地形的格子大小和高度范围</translation>
    </message>
    <message>
        <source>a rock size of %1 m would need about %2 rocks, and the limit is %3; use %4 m or more, or check the terrain&apos;s cell size and height range</source>
        <translation>%1 米的岩石大小约需 %2 块岩石，而上限为 %3；请使用 %4 米或更大的值，或检查地形的格子大小和高度范围</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture of %1 x %2 pixels.</source>
        <translation>显卡驱动无法绘制 %1 x %2 像素的图片。</translation>
    </message>
    <message>
        <source>This build lacks the shader %1.</source>
        <translation>此版本缺少着色器 %1。</translation>
    </message>
    <message>
        <source>The graphics driver refused the shaders %1 and %2: %3%4%5</source>
        <translation>显卡驱动拒绝了着色器 %1 和 %2：%3%4%5</translation>
    </message>
    <message>
        <source>Drawing without a window needs OpenGL 3.3 through EGL, but %1. Mesa&apos;s drivers provide it (libegl-mesa0 and libgl1-mesa-dri on Debian).</source>
        <translation>无窗口绘制需要通过 EGL 使用 OpenGL 3.3，但%1。Mesa 的驱动可以提供（Debian 上为 libegl-mesa0 和 libgl1-mesa-dri）。</translation>
    </message>
    <message>
        <source>EGL found no driver</source>
        <translation>EGL 没有找到驱动</translation>
    </message>
    <message>
        <source>EGL is not installed</source>
        <translation>未安装 EGL</translation>
    </message>
    <message>
        <source>the driver does not offer that version</source>
        <translation>驱动不提供该版本</translation>
    </message>
    <message>
        <source>the driver cannot draw without a surface</source>
        <translation>驱动不能在没有表面的情况下绘制</translation>
    </message>
    <message>
        <source>Drawing on this system needs a desktop session.</source>
        <translation>在此系统上绘制需要桌面会话。</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, which the graphics driver does not offer.</source>
        <translation>绘制需要 OpenGL 3.3，而显卡驱动不提供。</translation>
    </message>
    <message>
        <source>A picture can be at most %1 pixels a side.</source>
        <translation>图片每边最多 %1 像素。</translation>
    </message>
    <message>
        <source>Scarp needs OpenGL 3.3 to draw, and the graphics driver offers: %1. A newer driver may help.</source>
        <translation>Scarp 需要 OpenGL 3.3 才能绘制，而显卡驱动提供的是：%1。更新驱动或许能解决。</translation>
    </message>
    <message>
        <source>The graphics card ran out of memory.</source>
        <translation>显存不足。</translation>
    </message>
    <message>
        <source>&quot;prefab&quot; must be an index into &quot;prefabs&quot;</source>
        <translation>&quot;prefab&quot; 必须是 &quot;prefabs&quot; 中的索引</translation>
    </message>
    <message>
        <source>deleted[%1] must have an &quot;id&quot; and a &quot;position&quot;</source>
        <translation>deleted[%1] 必须有 &quot;id&quot; 和 &quot;position&quot;</translation>
    </message>
    <message>
        <source>must be &quot;example&quot; or &quot;calibration&quot;</source>
        <translation>必须是 &quot;example&quot; 或 &quot;calibration&quot;</translation>
    </message>
    <message>
        <source>must be &quot;unity&quot;, &quot;unreal&quot;, &quot;godot&quot; or &quot;blender&quot;</source>
        <translation>必须是 &quot;unity&quot;、&quot;unreal&quot;、&quot;godot&quot; 或 &quot;blender&quot;</translation>
    </message>
    <message>
        <source>two bookmarks are called %1</source>
        <translation>有两个书签都叫 %1</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
</context>
<context>
    <name>Recipe</name>
    <message>
        <source>a recipe holds at most %1 stages</source>
        <translation>一个流程最多有 %1 个阶段</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>m</source>
        <translation>米</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>岩石</translation>
    </message>
</context>
<context>
    <name>scarp::ui::AreaDialog</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Choose Area</source>
        <translation>选择区域</translation>
    </message>
    <message>
        <source>&amp;Whole World</source>
        <translation>整个世界(&amp;W)</translation>
    </message>
    <message>
        <source>Drag to draw the area that you work on, or click to move it. It gets the same rocks as in the export, which always holds the whole world.</source>
        <translation>拖动以画出工作区域，或单击以移动它。区域内的岩石与导出的相同，而导出始终包含整个世界。</translation>
    </message>
    <message>
        <source>This world is too large to show at once.</source>
        <translation>这个世界太大，无法一次显示。</translation>
    </message>
    <message>
        <source>%1 × %2 m, from x %3, z %4</source>
        <translation>%1 × %2 米，起点 x %3，z %4</translation>
    </message>
</context>
<context>
    <name>scarp::ui::AreaMap</name>
    <message>
        <source>Overview of the world</source>
        <translation>世界总览</translation>
    </message>
</context>
<context>
    <name>scarp::ui::AssemblyEditBar</name>
    <message>
        <source>Update Assembly</source>
        <translation>更新组合体</translation>
    </message>
    <message>
        <source>Every copy of the assembly takes this arrangement.</source>
        <translation>该组合体的每个副本都将采用此布局。</translation>
    </message>
    <message>
        <source>Leave Apart</source>
        <translation>保持分开</translation>
    </message>
    <message>
        <source>These stay separate rocks, and the assembly stays as it was.</source>
        <translation>这些岩石保持独立，组合体保持原样。</translation>
    </message>
    <message>
        <source>Make Assembly</source>
        <translation>创建组合体</translation>
    </message>
    <message>
        <source>Name (an assembly that has it already is replaced):</source>
        <translation>名称（同名的组合体将被替换）：</translation>
    </message>
    <message>
        <source>Edit Assembly</source>
        <translation>编辑组合体</translation>
    </message>
    <message>
        <source>Arranging %1. Move, add or delete its rocks, which are green.</source>
        <translation>正在布置 %1。可移动、添加或删除它的岩石（绿色）。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::AssetForm</name>
    <message>
        <source>Half turn in Unity</source>
        <translation>在 Unity 中转半圈</translation>
    </message>
    <message>
        <source>Turn this on if the rock arrives in Unity in the right place, but facing the other way.</source>
        <translation>如果岩石在 Unity 中位置正确但朝向相反，请打开此项。</translation>
    </message>
    <message>
        <source>An assembly is exported as its rocks, each with its own path.</source>
        <translation>组合体导出为其中的各块岩石，各用自己的路径。</translation>
    </message>
    <message>
        <source>{name} stands for each rock&apos;s name, so one path can serve a whole selection.</source>
        <translation>{name} 代表每块岩石的名称，因此一个路径可用于所有选中项。</translation>
    </message>
    <message>
        <source>Asset Path</source>
        <translation>资源路径</translation>
    </message>
</context>
<context>
    <name>scarp::ui::Autosave</name>
    <message>
        <source>Autosave does not work, so save often.</source>
        <translation>自动保存无法使用，请经常手动保存。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::BookmarkMenu</name>
    <message>
        <source>Boo&amp;kmarks</source>
        <translation>书签(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Bookmark This View…</source>
        <translation>将此视角存为书签(&amp;B)…</translation>
    </message>
    <message>
        <source>Delete Bookmark</source>
        <translation>删除书签</translation>
    </message>
    <message>
        <source>Name of the bookmark</source>
        <translation>书签名称</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>视角 %1</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Rename Bookmark</source>
        <translation>重命名书签</translation>
    </message>
    <message>
        <source>there is a bookmark called %1 already</source>
        <translation>已有名为 %1 的书签</translation>
    </message>
</context>
<context>
    <name>scarp::ui::BrushTool</name>
    <message>
        <source>E&amp;xclude Brush</source>
        <translation>排除笔刷(&amp;X)</translation>
    </message>
    <message>
        <source>Paint where no rock may show.</source>
        <translation>涂出不允许出现岩石的地方。</translation>
    </message>
    <message>
        <source>&amp;Include Brush</source>
        <translation>包含笔刷(&amp;I)</translation>
    </message>
    <message>
        <source>Paint ground that gets rocks, however gentle it is.</source>
        <translation>涂出要放置岩石的地面，无论坡度多缓。</translation>
    </message>
    <message>
        <source>&amp;Zone Brush</source>
        <translation>分区笔刷(&amp;Z)</translation>
    </message>
    <message>
        <source>Paint ground that has its own rock size and choice of rocks.</source>
        <translation>涂出单独设置岩石大小和种类的地面。</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>Rub out what was brushed on.</source>
        <translation>擦除用笔刷涂上的内容。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Brush Stroke</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>Drag to keep rocks out, Ctrl-drag to erase, [ ] for size, Alt-drag to orbit</source>
        <translation>拖动以排除岩石，Ctrl+拖动擦除，[ ] 调整大小，Alt+拖动环绕</translation>
    </message>
    <message>
        <source>Drag to let rocks in, Ctrl-drag to erase, [ ] for size, Alt-drag to orbit</source>
        <translation>拖动以加入岩石，Ctrl+拖动擦除，[ ] 调整大小，Alt+拖动环绕</translation>
    </message>
    <message>
        <source>Drag to paint %1, Ctrl-drag to erase, [ ] for size, Alt-drag to orbit</source>
        <translation>拖动以绘制 %1，Ctrl+拖动擦除，[ ] 调整大小，Alt+拖动环绕</translation>
    </message>
    <message>
        <source>Drag to erase brush strokes, [ ] for size, Alt-drag to orbit</source>
        <translation>拖动以擦除笔画，[ ] 调整大小，Alt+拖动环绕</translation>
    </message>
    <message>
        <source>&amp;Detail Brush</source>
        <translation>细节笔刷(&amp;D)</translation>
    </message>
    <message>
        <source>Paint where the player goes. Far from there, rocks are fewer and larger.</source>
        <translation>涂出玩家会去的地方。离那里越远，岩石越少、越大。</translation>
    </message>
    <message>
        <source>Rock &amp;Here</source>
        <translation>此处有岩石(&amp;H)</translation>
    </message>
    <message>
        <source>Paint an example of ground that should get rocks. The layer finds more like it.</source>
        <translation>涂出应有岩石的地面作为示例。图层会找出更多类似的地面。</translation>
    </message>
    <message>
        <source>&amp;No Rock Here</source>
        <translation>此处无岩石(&amp;N)</translation>
    </message>
    <message>
        <source>Paint an example of ground that should stay bare.</source>
        <translation>涂出应保持裸露的地面作为示例。</translation>
    </message>
    <message>
        <source>Drag to paint, Ctrl-drag to erase, [ ] for size, Alt-drag to orbit</source>
        <translation>拖动涂抹，Ctrl+拖动擦除，[ ] 调整大小，Alt+拖动环绕</translation>
    </message>
</context>
<context>
    <name>scarp::ui::BudgetDialog</name>
    <message>
        <source>Scarp looks for the rock size that uses 90 to 100% of this.</source>
        <translation>Scarp 会寻找能用到此数量 90 到 100% 的岩石大小。</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适配(&amp;F)</translation>
    </message>
    <message>
        <source>Fit to Budget</source>
        <translation>适配预算</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>个三角形</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未作任何更改。%1</translation>
    </message>
    <message>
        <source>Try again when the rocks have been placed.</source>
        <translation>请在岩石放置完成后重试。</translation>
    </message>
    <message>
        <source>Trying rock sizes…</source>
        <translation>正在尝试岩石大小…</translation>
    </message>
    <message>
        <source>The rock size is now %1 m, which uses %2 of the budget.</source>
        <translation>岩石大小现为 %1 米，用到预算的 %2。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::CalibrationMenu</name>
    <message>
        <source>&amp;Check an Engine</source>
        <translation>检查引擎(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open the Calibration Scene</source>
        <translation>打开校准场景(&amp;O)</translation>
    </message>
    <message>
        <source>Write Its Files for %1…</source>
        <translation>为 %1 写出校准文件…</translation>
    </message>
    <message>
        <source>Where Should the Calibration Files Go?</source>
        <translation>校准文件放在哪里？</translation>
    </message>
    <message>
        <source>The terrain, the rock and its placement are in %1. README.txt there gives the three steps.</source>
        <translation>地形、岩石及其放置文件位于 %1。其中的 README.txt 说明了三个步骤。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ContactSheet</name>
    <message>
        <source>Contact Sheet</source>
        <translation>对比图板</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>The values to compare, with semicolons or spaces between them.</source>
        <translation>要对比的数值，用分号或空格隔开。</translation>
    </message>
    <message>
        <source>Click a picture to take it.</source>
        <translation>点击一张图即可采用。</translation>
    </message>
    <message>
        <source>Try again when the terrain has been read.</source>
        <translation>请在地形读取完成后再试。</translation>
    </message>
    <message>
        <source>There are no bookmarks yet. Ctrl+K makes one of the view.</source>
        <translation>还没有书签。按 Ctrl+K 可将当前视角存为书签。</translation>
    </message>
    <message>
        <source>%1  (%2 rocks)</source>
        <translation>%1（%2 块岩石）</translation>
    </message>
    <message>
        <source>%1, as now</source>
        <translation>%1（当前）</translation>
    </message>
    <message>
        <source>Contact Sheet of the Layer %1</source>
        <translation>图层 %1 的对比图板</translation>
    </message>
</context>
<context>
    <name>scarp::ui::Document</name>
    <message>
        <source>Preset %1</source>
        <translation>预设 %1</translation>
    </message>
    <message>
        <source>Add Rocks</source>
        <translation>添加岩石</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>重新链接</translation>
    </message>
    <message>
        <source>That was not done: a project holds at most %1 %2.</source>
        <translation>未执行该操作：一个项目最多容纳 %1 %2。</translation>
    </message>
    <message>
        <source>That cannot work: %1.</source>
        <translation>无法这样做：%1。</translation>
    </message>
    <message>
        <source>Add Obstacles</source>
        <translation>添加障碍物</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加图层</translation>
    </message>
</context>
<context>
    <name>scarp::ui::EditListTool</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>List &amp;Hand Edits</source>
        <translation>手动编辑列表(&amp;H)</translation>
    </message>
    <message>
        <source>Every rock that you placed, changed, pinned or deleted.</source>
        <translation>你放置、修改、固定或删除过的每块岩石。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Hand edits</source>
        <translation>手动编辑</translation>
    </message>
    <message>
        <source>Accepts the chosen edits as they now are.</source>
        <translation>按现状接受所选的编辑。</translation>
    </message>
    <message>
        <source>Forgets the chosen edits, and has generated rocks come back.</source>
        <translation>丢弃所选的编辑，让生成的岩石恢复。</translation>
    </message>
    <message>
        <source>No rock has been placed or edited by hand yet.</source>
        <translation>还没有手动放置或编辑过岩石。</translation>
    </message>
    <message>
        <source>Keep Edits</source>
        <translation>保留编辑</translation>
    </message>
    <message>
        <source>Drop Edits</source>
        <translation>丢弃编辑</translation>
    </message>
    <message>
        <source>Edits: %1. Conflicts: %2.</source>
        <translation>编辑：%1。冲突：%2。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::Editing</name>
    <message>
        <source>I&amp;mport Hero Rocks…</source>
        <translation>导入主景岩石(&amp;M)…</translation>
    </message>
    <message>
        <source>Import Hero Rocks</source>
        <translation>导入主景岩石</translation>
    </message>
    <message>
        <source>Placement file</source>
        <translation>摆放文件</translation>
    </message>
    <message>
        <source>%1 is in the rock library, for large blocks and as a hero rock</source>
        <translation>%1 已加入岩石库，可用于大块区域，也可作为主景岩石</translation>
    </message>
    <message>
        <source>Select and &amp;Move</source>
        <translation>选择并移动(&amp;M)</translation>
    </message>
    <message>
        <source>Select rocks to move, swap, pin or delete them.</source>
        <translation>选择岩石以移动、替换、固定或删除。</translation>
    </message>
    <message>
        <source>Select and &amp;Rotate</source>
        <translation>选择并旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Select rocks to turn them. While selecting, R alone will do.</source>
        <translation>选择岩石以旋转。使用选择工具时只按 R 即可。</translation>
    </message>
    <message>
        <source>Select and &amp;Scale</source>
        <translation>选择并缩放(&amp;S)</translation>
    </message>
    <message>
        <source>Select rocks to make them larger or smaller.</source>
        <translation>选择岩石以放大或缩小。</translation>
    </message>
    <message>
        <source>Finish the assembly that is laid out first.</source>
        <translation>请先完成正在布置的组合体。</translation>
    </message>
    <message>
        <source>Hand edits that may no longer make sense: %1. Keep or drop them.</source>
        <translation>可能已不再合理的手动编辑：%1。请保留或丢弃。</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>查看…</translation>
    </message>
    <message>
        <source>Rocks imported from %1: %2</source>
        <translation>已从 %1 导入岩石：%2</translation>
    </message>
</context>
<context>
    <name>scarp::ui::EngineChangesCommand</name>
    <message>
        <source>Ta&amp;ke Changes from Engine…</source>
        <translation>接收引擎中的改动(&amp;K)…</translation>
    </message>
    <message>
        <source>Take Changes from Engine</source>
        <translation>接收引擎中的改动</translation>
    </message>
    <message>
        <source>Changes from an engine</source>
        <translation>来自引擎的改动</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ExportCommands</name>
    <message>
        <source>Exported %1 rocks to %2.</source>
        <translation>已将 %1 块岩石导出到 %2。</translation>
    </message>
    <message>
        <source>%1 added, %2 moved, %3 removed. Exported %4 rocks to %5.</source>
        <translation>新增 %1，移动 %2，移除 %3。已将 %4 块岩石导出到 %5。</translation>
    </message>
    <message>
        <source>&amp;Export Rocks…</source>
        <translation>导出岩石(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Export Settings</source>
        <translation>导出设置</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>正在导出到 %1…</translation>
    </message>
    <message>
        <source>Choose &amp;Other Files…</source>
        <translation>选择其他文件(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>The export is not complete.</source>
        <translation>导出未完成。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ExportDialog</name>
    <message>
        <source>Export Rocks</source>
        <translation>导出岩石</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>The folder and the name. Each format adds its extension.</source>
        <translation>文件夹和名称。每种格式会加上各自的扩展名。</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>The scripts that read a placement JSON. Copy them once for each project.</source>
        <translation>读取摆放 JSON 的脚本。每个项目只需复制一次。</translation>
    </message>
    <message>
        <source>Copy %1 &amp;Scripts To…</source>
        <translation>复制 %1 脚本到(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Add-on</source>
        <translation>选择存放插件的文件夹</translation>
    </message>
    <message>
        <source>Choose the %1 Project</source>
        <translation>选择 %1 项目</translation>
    </message>
    <message>
        <source>The scripts are in %1.</source>
        <translation>脚本位于 %1。</translation>
    </message>
    <message>
        <source>Files there that differed were kept as copies.</source>
        <translation>其中内容不同的文件已另存副本。</translation>
    </message>
    <message>
        <source>The scripts were not copied.</source>
        <translation>未复制脚本。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>This replaces %1.</source>
        <translation>这将替换 %1。</translation>
    </message>
    <message>
        <source>Remove Export Set-up</source>
        <translation>移除导出方案</translation>
    </message>
    <message>
        <source>%1 belongs to the set-up %2. Choose another name.</source>
        <translation>%1 属于方案 %2。请另选一个名称。</translation>
    </message>
    <message>
        <source>%1. Say above whether it has, and the rocks follow.</source>
        <translation>%1。请在上方选择是否已填充，岩石会随之移动。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ExportOptionsForm</name>
    <message>
        <source>Where the terrain stands, as the engine shows it. It is added to every rock.</source>
        <translation>引擎中显示的地形位置。它会加到每块岩石上。</translation>
    </message>
    <message>
        <source>Group into streaming &amp;cells</source>
        <translation>按流送单元分组(&amp;C)</translation>
    </message>
    <message>
        <source>Gives each square of the map a parent of its own, for the engine to load and cull.</source>
        <translation>地图上的每个方格各有一个父节点，便于引擎加载和剔除。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元大小</translation>
    </message>
    <message>
        <source>Empty &amp;locators only</source>
        <translation>仅导出空定位器(&amp;L)</translation>
    </message>
    <message>
        <source>FBX and glb hold a named, empty node in place of each rock&apos;s mesh.</source>
        <translation>FBX 和 glb 用带名称的空节点代替每块岩石的网格。</translation>
    </message>
    <message>
        <source>&amp;Terrain mesh for reference</source>
        <translation>附带地形网格作参考(&amp;T)</translation>
    </message>
    <message>
        <source>Adds the terrain to a format that holds meshes, to check the rocks against.</source>
        <translation>在含网格的格式中加入地形，用来核对岩石。</translation>
    </message>
    <message>
        <source>&amp;Mask of the ground under rock</source>
        <translation>岩石下地面的遮罩(&amp;M)</translation>
    </message>
    <message>
        <source>A PNG beside the export, white under rock, for terrain materials and to keep plants out.</source>
        <translation>导出文件旁的一张 PNG，岩石下方为白色，可用于地形材质和排除植被。</translation>
    </message>
    <message>
        <source>Landscape location (cm)</source>
        <translation>地形位置（厘米）</translation>
    </message>
    <message>
        <source>Terrain position (m)</source>
        <translation>地形位置（米）</translation>
    </message>
    <message>
        <source>Group by la&amp;yer</source>
        <translation>按图层分组(&amp;Y)</translation>
    </message>
    <message>
        <source>Gives each layer a parent of its own, in the formats that hold a scene.</source>
        <translation>在包含场景的格式中，为每个图层建立各自的父节点。</translation>
    </message>
    <message>
        <source>A &amp;file for each cell</source>
        <translation>每个单元一个文件(&amp;F)</translation>
    </message>
    <message>
        <source>Only the files whose rocks have changed are written again. An index lists them.</source>
        <translation>只重写岩石有变化的文件，并用一个索引列出它们。</translation>
    </message>
    <message>
        <source>Did Unreal pad the heightmap? Choose…</source>
        <translation>Unreal 是否填充了高度图？请选择…</translation>
    </message>
    <message>
        <source>Unreal has padded the heightmap, as it does by default</source>
        <translation>Unreal 已按默认方式填充高度图</translation>
    </message>
    <message>
        <source>The Landscape has the heightmap&apos;s own corner</source>
        <translation>Landscape 的角点就是高度图的角点</translation>
    </message>
    <message>
        <source>Collision and C&amp;ulling…</source>
        <translation>碰撞与剔除(&amp;U)…</translation>
    </message>
    <message>
        <source>Collision and C&amp;ulling (%1)…</source>
        <translation>碰撞与剔除（%1）(&amp;U)…</translation>
    </message>
</context>
<context>
    <name>scarp::ui::GizmoDrag</name>
    <message>
        <source>%1 m</source>
        <translation>%1 米</translation>
    </message>
</context>
<context>
    <name>scarp::ui::Hud</name>
    <message>
        <source>%1 m</source>
        <translation>%1 米</translation>
    </message>
    <message>
        <source>%1 m²</source>
        <translation>%1 米²</translation>
    </message>
    <message>
        <source>Part of a long run</source>
        <translation>长连段的一部分</translation>
    </message>
    <message>
        <source>A run</source>
        <translation>连段</translation>
    </message>
    <message>
        <source>Part of a large block</source>
        <translation>大块的一部分</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>A large mass</source>
        <translation>大型岩体</translation>
    </message>
    <message>
        <source>A gap to fill</source>
        <translation>待填补的空隙</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>片区</translation>
    </message>
    <message>
        <source>Piece (strip)</source>
        <translation>片区（条带）</translation>
    </message>
    <message>
        <source>Piece (block)</source>
        <translation>片区（块）</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>长宽比</translation>
    </message>
    <message>
        <source>%1 : 1</source>
        <translation>%1 : 1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 米</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>埋入地下</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角面</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>连段</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Its piece</source>
        <translation>所属片区</translation>
    </message>
    <message>
        <source>Nearest piece</source>
        <translation>最近的片区</translation>
    </message>
    <message>
        <source>Its run</source>
        <translation>所属连段</translation>
    </message>
    <message>
        <source>Nearest run</source>
        <translation>最近的连段</translation>
    </message>
    <message>
        <source>Display a stage with rocks to see its faults</source>
        <translation>显示有岩石的阶段才能查看缺陷</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>Bare steep ground</source>
        <translation>裸露的陡坡</translation>
    </message>
    <message>
        <source>Floating rocks</source>
        <translation>悬空的岩石</translation>
    </message>
    <message>
        <source>Your own hand</source>
        <translation>手动放置或编辑</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Rocks drawn</source>
        <translation>已绘制岩石</translation>
    </message>
    <message>
        <source>Uploaded</source>
        <translation>已上传</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>Time, software renderer</source>
        <translation>耗时（软件渲染）</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>一条线</translation>
    </message>
    <message>
        <source>A lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>There is no export to compare with</source>
        <translation>没有可供对比的导出文件</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>自 %1 以来</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Moved or changed</source>
        <translation>移动或更改</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1 holds no export of Scarp&apos;s</source>
        <translation>%1 不是 Scarp 导出的文件</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ImportDialog</name>
    <message>
        <source>%1 × %2 m, heights from %3 to %4 m</source>
        <translation>%1 × %2 米，高度 %3 至 %4 米</translation>
    </message>
    <message>
        <source>%1 is steeper than %2°, shown in orange</source>
        <translation>%1 的地面陡于 %2°，以橙色显示</translation>
    </message>
    <message>
        <source>%1, %2 × %3 samples</source>
        <translation>%1，%2 × %3 个采样点</translation>
    </message>
    <message>
        <source>, %1 of them holes</source>
        <translation>，其中 %1 个是空洞</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Guess Again</source>
        <translation>重新推测</translation>
    </message>
    <message>
        <source>Forget what was typed here, and go by the file.</source>
        <translation>放弃此处输入的内容，以文件为准。</translation>
    </message>
    <message>
        <source>Rock size</source>
        <translation>岩石大小</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>无预览</translation>
    </message>
    <message>
        <source>Roughly %1 rocks</source>
        <translation>约 %1 块岩石</translation>
    </message>
    <message>
        <source>%1 has said how large this terrain is, and that it stands at X %2, Y %3, Z %4. There is nothing to type.

Export it again after sculpting or moving it, and the rocks follow.</source>
        <translation>%1 已给出此地形的大小及其位置 X %2、Y %3、Z %4，无需输入任何数值。

雕刻或移动地形后再次导出，岩石会随之更新。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ImportForm</name>
    <message>
        <source>With 0 and 1 m, the file&apos;s values are taken as metres.</source>
        <translation>填 0 和 1 米时，文件中的数值按米处理。</translation>
    </message>
    <message>
        <source>Any other program</source>
        <translation>其他程序</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>Unreal</source>
        <translation>Unreal</translation>
    </message>
    <message>
        <source>Godot Terrain3D</source>
        <translation>Godot Terrain3D</translation>
    </message>
    <message>
        <source>Terrain-RGB map tile</source>
        <translation>Terrain-RGB 地图瓦片</translation>
    </message>
    <message>
        <source>Pick your engine to type the numbers that it shows.</source>
        <translation>选择你的引擎，即可直接输入它显示的数值。</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Terrarium map tile</source>
        <translation>Terrarium 地图瓦片</translation>
    </message>
    <message>
        <source>The channel that holds the heights, such as R; or the two that hold 16 bits, the high byte first, such as RG.</source>
        <translation>存放高度的通道，例如 R；或共同存放 16 位的两个通道，高字节在前，例如 RG。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::LayerPanel</name>
    <message>
        <source>La&amp;yer</source>
        <translation>图层(&amp;Y)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>&amp;Add from Preset</source>
        <translation>从预设添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Where It Goes</source>
        <translation>作用范围(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>移除图层</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>显示或隐藏图层</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>单独显示(&amp;S)</translation>
    </message>
    <message>
        <source>Solo Layer</source>
        <translation>单独显示图层</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>锁定(&amp;L)</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移动图层</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>scarp::ui::LibraryCommands</name>
    <message>
        <source>Save Li&amp;brary…</source>
        <translation>保存岩石库(&amp;B)…</translation>
    </message>
    <message>
        <source>Use the Built-in Rocks Too</source>
        <translation>同时使用内置岩石</translation>
    </message>
    <message>
        <source>Built-in Rocks</source>
        <translation>内置岩石</translation>
    </message>
    <message>
        <source>Restore Rocks</source>
        <translation>恢复岩石</translation>
    </message>
    <message>
        <source>Place by Hand</source>
        <translation>手动放置</translation>
    </message>
    <message>
        <source>Edit the Assembly</source>
        <translation>编辑组合体</translation>
    </message>
    <message>
        <source>Rename the Assembly…</source>
        <translation>重命名组合体…</translation>
    </message>
    <message>
        <source>Reset to the Library&apos;s Settings</source>
        <translation>重置为岩石库的设置</translation>
    </message>
    <message>
        <source>Reset Rock Settings</source>
        <translation>重置岩石设置</translation>
    </message>
    <message>
        <source>Remove from the Library</source>
        <translation>从岩石库中移除</translation>
    </message>
    <message>
        <source>Remove Rocks</source>
        <translation>移除岩石</translation>
    </message>
    <message>
        <source>Nothing was removed.</source>
        <translation>未移除任何内容。</translation>
    </message>
    <message>
        <source>Restore Removed Rocks (%1)</source>
        <translation>恢复已移除的岩石（%1）</translation>
    </message>
    <message>
        <source>Save Library</source>
        <translation>保存岩石库</translation>
    </message>
    <message>
        <source>Rock libraries</source>
        <translation>岩石库</translation>
    </message>
    <message>
        <source>Use the Saved Library</source>
        <translation>使用已保存的岩石库</translation>
    </message>
    <message>
        <source>The library was not saved.</source>
        <translation>岩石库未保存。</translation>
    </message>
    <message>
        <source>Saved the library %1</source>
        <translation>已保存岩石库 %1</translation>
    </message>
    <message>
        <source>Rename Assembly</source>
        <translation>重命名组合体</translation>
    </message>
    <message>
        <source>Name of the assembly</source>
        <translation>组合体名称</translation>
    </message>
    <message>
        <source>The assembly was not renamed.</source>
        <translation>组合体未重命名。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::LibraryPanel</name>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 米</translation>
    </message>
    <message>
        <source>%1 · assembly of %2</source>
        <translation>%1 · 由 %2 块组成</translation>
    </message>
    <message>
        <source>%1 · %2 triangles</source>
        <translation>%1 · %2 个三角形</translation>
    </message>
    <message>
        <source>%1 placed, %2 to %3 m long</source>
        <translation>已放置 %1 块，长 %2 至 %3 米</translation>
    </message>
    <message>
        <source>%1 in assemblies</source>
        <translation>%1 块在组合体中</translation>
    </message>
    <message>
        <source>Not used on this terrain</source>
        <translation>此地形上未使用</translation>
    </message>
    <message>
        <source>Rock Li&amp;brary</source>
        <translation>岩石库(&amp;B)</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Lacking</source>
        <translation>欠缺</translation>
    </message>
    <message>
        <source>Lacking (%1)</source>
        <translation>欠缺（%1）</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Rock library</source>
        <translation>岩石库</translation>
    </message>
    <message>
        <source>%1, with changes in this project</source>
        <translation>%1，本项目中有改动</translation>
    </message>
    <message>
        <source>Built-in. Drop your own here.</source>
        <translation>内置岩石。可把自己的拖到这里。</translation>
    </message>
    <message>
        <source>Kept in this project. Save it to share it.</source>
        <translation>存于本项目中。保存后即可共享。</translation>
    </message>
    <message>
        <source>No rock selected</source>
        <translation>未选择岩石</translation>
    </message>
    <message>
        <source>Click one. Ctrl and Shift select several.</source>
        <translation>单击选择。按 Ctrl 或 Shift 可多选。</translation>
    </message>
    <message>
        <source>%1 rocks selected</source>
        <translation>已选中 %1 块岩石</translation>
    </message>
    <message>
        <source>A change applies to them all.</source>
        <translation>改动会应用到所有选中项。</translation>
    </message>
    <message>
        <source>Missing. Its settings are kept until you remove it.</source>
        <translation>缺失。在你移除它之前，其设置会保留。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>scarp::ui::LockCommands</name>
    <message>
        <source>Nothing was locked: %1.</source>
        <translation>未锁定任何内容：%1。</translation>
    </message>
    <message>
        <source>Try again when the rocks have been placed.</source>
        <translation>请在岩石放置完成后重试。</translation>
    </message>
    <message>
        <source>Lock the Rocks of an Earlier Export</source>
        <translation>锁定先前导出的岩石</translation>
    </message>
    <message>
        <source>Placement file</source>
        <translation>摆放文件</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>Save the Locked Rocks Beside the Project</source>
        <translation>将锁定的岩石保存在项目旁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Rocks locked in %1: %2</source>
        <translation>已锁定到 %1 的岩石：%2</translation>
    </message>
</context>
<context>
    <name>scarp::ui::LockTool</name>
    <message>
        <source>Lock &amp;Area</source>
        <translation>锁定区域(&amp;A)</translation>
    </message>
    <message>
        <source>Draw round approved rocks, so that they never change again.</source>
        <translation>圈出已确认的岩石，使它们不再改变。</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Lock an Earlier Export…</source>
        <translation>锁定先前的导出…</translation>
    </message>
    <message>
        <source>Locks the layers of a placement file, with exactly its rocks.</source>
        <translation>锁定摆放文件中的图层，岩石与该文件完全一致。</translation>
    </message>
    <message>
        <source>Drag a loop round the rocks to lock, Alt-drag to orbit</source>
        <translation>拖动圈出要锁定的岩石，Alt+拖动环绕</translation>
    </message>
</context>
<context>
    <name>scarp::ui::MainWindow</name>
    <message>
        <source>&amp;Stages</source>
        <translation>阶段(&amp;S)</translation>
    </message>
    <message>
        <source>Show every stage and parameter, or just the simple panel (Ctrl+L)</source>
        <translation>显示全部阶段和参数，或只显示简易面板 (Ctrl+L)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Reloa&amp;d Files</source>
        <translation>重新载入文件(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Scarp</source>
        <translation>关于 Scarp(&amp;A)</translation>
    </message>
    <message>
        <source>Scarp %1 dresses the cliffs of a terrain with rock prefabs.</source>
        <translation>Scarp %1 用岩石预制体装点地形的悬崖。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Drag to orbit, right-drag to pan, scroll to zoom, F to frame</source>
        <translation>拖动旋转，右键拖动平移，滚轮缩放，按 F 显示全部</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>%1[*] - Scarp</source>
        <translation>%1[*] - Scarp</translation>
    </message>
    <message>
        <source>%1 is missing. Your settings are all kept.</source>
        <translation>找不到 %1。你的设置都已保留。</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新链接…</translation>
    </message>
    <message>
        <source>Drop one heightmap, project or preset at a time.</source>
        <translation>一次只能拖入一个高度图、项目或预设。</translation>
    </message>
    <message>
        <source>Alt-drag to orbit, right-drag to pan, scroll to zoom, Esc to look</source>
        <translation>Alt+拖动环绕，右键拖动平移，滚轮缩放，Esc 返回查看</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Fit to &amp;Budget…</source>
        <translation>适配预算(&amp;B)…</translation>
    </message>
    <message>
        <source>Another version of Scarp saved this project, so its generated rocks may differ. Your settings and hand edits are as you left them. To keep the rocks of an earlier export, lock it with the Lock Area tool.</source>
        <translation>此项目由另一版本的 Scarp 保存，因此生成的岩石可能不同。你的设置和手动编辑保持不变。若要保留先前导出的岩石，请用“锁定区域”工具将其锁定。</translation>
    </message>
    <message>
        <source>C&amp;ontact Sheet…</source>
        <translation>对比图板(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>scarp::ui::MarkupController</name>
    <message>
        <source>Road Width</source>
        <translation>道路宽度</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation>道路 %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove Brush Strokes</source>
        <translation>移除笔画</translation>
    </message>
    <message>
        <source>Remove Zone</source>
        <translation>移除分区</translation>
    </message>
    <message>
        <source>Remove Road</source>
        <translation>移除道路</translation>
    </message>
    <message>
        <source>Remove Mask</source>
        <translation>移除遮罩</translation>
    </message>
</context>
<context>
    <name>scarp::ui::MarkupList</name>
    <message>
        <source>New Zone</source>
        <translation>新建分区</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>Import Masks…</source>
        <translation>导入遮罩…</translation>
    </message>
    <message>
        <source>Import Masks: White Is What They Mark</source>
        <translation>导入遮罩：白色为标记区域</translation>
    </message>
    <message>
        <source>Where rocks go</source>
        <translation>岩石放置范围</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Brush strokes (%1)</source>
        <translation>笔画（%1）</translation>
    </message>
    <message>
        <source>Import Masks</source>
        <translation>导入遮罩</translation>
    </message>
    <message>
        <source>Import Roads…</source>
        <translation>导入道路…</translation>
    </message>
    <message>
        <source>Import Roads</source>
        <translation>导入道路</translation>
    </message>
    <message>
        <source>CSV and GeoJSON</source>
        <translation>CSV 和 GeoJSON</translation>
    </message>
    <message>
        <source>Clear all strokes, zones, masks and roads, the height limit and the water</source>
        <translation>清除所有笔画、分区、遮罩和道路，以及高度限制和水面</translation>
    </message>
</context>
<context>
    <name>scarp::ui::MarkupPanel</name>
    <message>
        <source>Across the map. The keys [ and ] change it too, as does the wheel with Ctrl held.</source>
        <translation>按水平方向计量。也可用 [ 和 ] 键或按住 Ctrl 滚动滚轮调整。</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>笔刷大小</translation>
    </message>
    <message>
        <source>Road width</source>
        <translation>道路宽度</translation>
    </message>
    <message>
        <source>Height limit</source>
        <translation>高度限制</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Ground above this altitude gets no rocks.</source>
        <translation>高于此海拔的地面不放置岩石。</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Ground below this altitude gets no rocks.</source>
        <translation>低于此海拔的地面不放置岩石。</translation>
    </message>
    <message>
        <source>Paint examples for %1 with both brushes: Rock Here and No Rock Here.</source>
        <translation>请用两种笔刷为 %1 涂出示例：“此处有岩石”和“此处无岩石”。</translation>
    </message>
    <message>
        <source>%1 gets the green ground. More strokes help most on the yellow.</source>
        <translation>绿色地面归 %1。在黄色处补充笔画最有帮助。</translation>
    </message>
    <message>
        <source>Slope rule</source>
        <translation>坡度规则</translation>
    </message>
    <message>
        <source>Replaced: all the learned ground gets rocks. Narrowed: only what is steep too. Kept: the examples are not used.</source>
        <translation>取代：学到的地面都有岩石。收窄：仅限同时也陡峭的地面。保留：不使用示例。</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Narrowed</source>
        <translation>收窄</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Rock mask</source>
        <translation>岩石遮罩</translation>
    </message>
    <message>
        <source>White marks examples of rock.</source>
        <translation>白色标出有岩石的示例。</translation>
    </message>
    <message>
        <source>Bare mask</source>
        <translation>裸地遮罩</translation>
    </message>
    <message>
        <source>White marks examples of bare ground.</source>
        <translation>白色标出裸露地面的示例。</translation>
    </message>
    <message>
        <source>Forget All Examples</source>
        <translation>清除所有示例</translation>
    </message>
    <message>
        <source>Detail along the roads</source>
        <translation>沿道路保留细节</translation>
    </message>
    <message>
        <source>Every road counts as painted.</source>
        <translation>每条道路都视为已涂抹。</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>近处</translation>
    </message>
    <message>
        <source>Ground within this distance has full detail.</source>
        <translation>此距离以内的地面有完整细节。</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>远处</translation>
    </message>
    <message>
        <source>Ground beyond this distance has the least.</source>
        <translation>此距离以外的地面细节最少。</translation>
    </message>
    <message>
        <source>Far rock size</source>
        <translation>远处岩石大小</translation>
    </message>
    <message>
        <source>How many times larger the rocks of far cliffs are. More saves rocks.</source>
        <translation>远处悬崖的岩石放大多少倍。越大越节省岩石。</translation>
    </message>
    <message>
        <source>Far stones</source>
        <translation>远处石块</translation>
    </message>
    <message>
        <source>How much of the far rubble and edging stays.</source>
        <translation>远处的碎石和镶边保留多少。</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要度</translation>
    </message>
    <message>
        <source>A picture whose white ground has full detail, and whose black ground has the least.</source>
        <translation>一张图片：白色地面有完整细节，黑色地面细节最少。</translation>
    </message>
    <message>
        <source>Clear the Strokes</source>
        <translation>清除笔画</translation>
    </message>
</context>
<context>
    <name>scarp::ui::MaskDialog</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>遮罩 %1</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>无预览</translation>
    </message>
    <message>
        <source>Mask Settings</source>
        <translation>遮罩设置</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha 通道</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>It marks %1 of the map, shown in orange.</source>
        <translation>它标记了地图的 %1，以橙色显示。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::MaskFields</name>
    <message>
        <source>White is</source>
        <translation>白色表示</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>A new zone</source>
        <translation>新分区</translation>
    </message>
    <message>
        <source>Use of Mask</source>
        <translation>遮罩用途</translation>
    </message>
    <message>
        <source>Channel and Threshold…</source>
        <translation>通道和阈值…</translation>
    </message>
</context>
<context>
    <name>scarp::ui::MeshFileForm</name>
    <message>
        <source>Mesh file</source>
        <translation>网格文件</translation>
    </message>
    <message>
        <source>Guess again: forget all that is set for this file</source>
        <translation>重新推测：清除此文件的所有设置</translation>
    </message>
    <message>
        <source>Guess Again</source>
        <translation>重新推测</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角面</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>成为</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Make one rock of the selected objects.</source>
        <translation>把所选对象合为一块岩石。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Make a rock of each selected object.</source>
        <translation>让每个所选对象各成为一块岩石。</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Use the selected objects in no rock.</source>
        <translation>不在任何岩石中使用所选对象。</translation>
    </message>
    <message>
        <source>Join Objects</source>
        <translation>合并对象</translation>
    </message>
    <message>
        <source>Split Objects</source>
        <translation>拆分对象</translation>
    </message>
    <message>
        <source>Leave Out Objects</source>
        <translation>不使用对象</translation>
    </message>
    <message>
        <source>Choose another colour texture.</source>
        <translation>选择另一张颜色贴图。</translation>
    </message>
    <message>
        <source>Level of Detail</source>
        <translation>细节级别</translation>
    </message>
    <message>
        <source>Unit of Mesh</source>
        <translation>网格单位</translation>
    </message>
    <message>
        <source>Choose the Colour Texture</source>
        <translation>选择颜色贴图</translation>
    </message>
    <message>
        <source>Texture of Mesh</source>
        <translation>网格贴图</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>细节级别</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>Finest</source>
        <translation>最精细</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>级别 %1</translation>
    </message>
    <message>
        <source>None. Choose…</source>
        <translation>无。选择…</translation>
    </message>
    <message>
        <source>The built-in rocks have no files.</source>
        <translation>内置岩石没有文件。</translation>
    </message>
    <message>
        <source>Its rocks are found as by the older Scarp that saved them, so that they keep their names.</source>
        <translation>其岩石按保存它们的旧版 Scarp 的方式识别，以保留原有名称。</translation>
    </message>
    <message>
        <source>Nothing: a helper</source>
        <translation>无：辅助对象</translation>
    </message>
    <message>
        <source>Nothing: another level</source>
        <translation>无：其他级别</translation>
    </message>
    <message>
        <source>Nothing: a floor</source>
        <translation>无：展示地板</translation>
    </message>
    <message>
        <source>Nothing: left out</source>
        <translation>无：不使用</translation>
    </message>
</context>
<context>
    <name>scarp::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ParameterPanel</name>
    <message>
        <source>%1

Default: %3
In scripts: %2</source>
        <translation>%1

默认值：%3
脚本中的名称：%2</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Display this stage in the viewport</source>
        <translation>在视口中显示此阶段</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>No stage</source>
        <translation>没有阶段</translation>
    </message>
    <message>
        <source>This stage is bypassed, so its settings have no effect.</source>
        <translation>此阶段已跳过，其设置不起作用。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>scarp::ui::PlaceTool</name>
    <message>
        <source>&amp;Place Hero Rocks</source>
        <translation>放置主景岩石(&amp;P)</translation>
    </message>
    <message>
        <source>Click to seat a rock of your choice. The others make room for it.</source>
        <translation>点击以安放所选的岩石。其他岩石会为它让位。</translation>
    </message>
    <message>
        <source>Place Hero Rock</source>
        <translation>放置主景岩石</translation>
    </message>
    <message>
        <source>Click to place. Ctrl+wheel sizes, Shift+wheel turns</source>
        <translation>点击放置。Ctrl+滚轮调整大小，Shift+滚轮旋转</translation>
    </message>
</context>
<context>
    <name>scarp::ui::PlacingForm</name>
    <message>
        <source>Any size</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>As the match stage</source>
        <translation>同匹配阶段</translation>
    </message>
    <message>
        <source>Never stretched</source>
        <translation>从不拉伸</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>朝上</translation>
    </message>
    <message>
        <source>The axis of the mesh that points to the sky. A selected thumbnail shows the axes.</source>
        <translation>网格指向天空的轴。选中的缩略图会显示各轴。</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>The side that must face out of the cliff. The thumbnail marks it with an arrow.</source>
        <translation>必须朝向崖外的一面。缩略图用箭头标出它。</translation>
    </message>
    <message>
        <source>Any side</source>
        <translation>任意一面</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>崖面</translation>
    </message>
    <message>
        <source>It may be one of the ordinary rocks of a cliff.</source>
        <translation>它可用作崖面上的普通岩石。</translation>
    </message>
    <message>
        <source>Large mass</source>
        <translation>大岩体</translation>
    </message>
    <message>
        <source>It may be one of the few large masses.</source>
        <translation>它可用作少数几个大岩体之一。</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>It may lie at the foot of a cliff.</source>
        <translation>它可落在崖脚。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>岩石族</translation>
    </message>
    <message>
        <source>Suits all</source>
        <translation>适合所有</translation>
    </message>
    <message>
        <source>Each formation keeps to one family. It is guessed from the colour of the texture until you type a word. A prefab of the family &quot;any&quot; may appear everywhere.</source>
        <translation>每个岩体只用一个岩石族。在你输入之前，岩石族由纹理颜色推测。岩石族为“any”的预制体可出现在任何地方。</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>推测：%1</translation>
    </message>
</context>
<context>
    <name>scarp::ui::PrefabBox</name>
    <message>
        <source>Prefab</source>
        <translation>预制体</translation>
    </message>
</context>
<context>
    <name>scarp::ui::PrefabGrid</name>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Rock library</source>
        <translation>岩石库</translation>
    </message>
</context>
<context>
    <name>scarp::ui::PrefabRuleEditor</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>scarp::ui::PresetBar</name>
    <message>
        <source>Rock Size</source>
        <translation>岩石大小</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>换一个种子</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>A ready-made look. It replaces the stages and their settings; Undo brings yours back.</source>
        <translation>现成的风格。它会替换各阶段及其设置；撤销即可恢复。</translation>
    </message>
    <message>
        <source>Keep rock size</source>
        <translation>保留岩石大小</translation>
    </message>
    <message>
        <source>On: a preset leaves your rock size as it is. Off: a saved preset brings back the rock size that it was saved with.</source>
        <translation>开启：预设不改变你的岩石大小。关闭：已保存的预设会恢复保存时的岩石大小。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::PresetGallery</name>
    <message>
        <source>Scarp presets</source>
        <translation>Scarp 预设</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Save to the &amp;Gallery…</source>
        <translation>保存到预设库(&amp;G)…</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>Rename Preset</source>
        <translation>重命名预设</translation>
    </message>
    <message>
        <source>Saved the preset %1</source>
        <translation>已保存预设 %1</translation>
    </message>
    <message>
        <source>Delete the preset %1? This cannot be undone.</source>
        <translation>删除预设 %1？此操作无法撤销。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Deleted the preset %1</source>
        <translation>已删除预设 %1</translation>
    </message>
    <message>
        <source>Export Preset</source>
        <translation>导出预设</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import Presets</source>
        <translation>导入预设</translation>
    </message>
    <message>
        <source>Rename, delete, import or export</source>
        <translation>重命名、删除、导入或导出</translation>
    </message>
    <message>
        <source>A preset is left out of the gallery.</source>
        <translation>有一个预设未能列入预设库。</translation>
    </message>
    <message>
        <source>Name of the preset</source>
        <translation>预设名称</translation>
    </message>
    <message>
        <source>Replace the preset %1?</source>
        <translation>替换预设 %1？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Presets imported: %1</source>
        <translation>已导入 %1 个预设</translation>
    </message>
</context>
<context>
    <name>scarp::ui::PresetLibrary</name>
    <message>
        <source>A preset needs a name.</source>
        <translation>预设需要一个名称。</translation>
    </message>
    <message>
        <source>There is already a preset called %1.</source>
        <translation>已有名为 %1 的预设。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ProgressBar</name>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Stopped: the picture is out of date</source>
        <translation>已停止：画面不是最新的</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>正在读取文件</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在统计</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cliffs in view</source>
        <translation>视野内的悬崖</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ProjectCommands</name>
    <message>
        <source>Scarp projects</source>
        <translation>Scarp 项目</translation>
    </message>
    <message>
        <source>Scarp presets</source>
        <translation>Scarp 预设</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Load Preset…</source>
        <translation>载入预设(&amp;L)…</translation>
    </message>
    <message>
        <source>Load Preset</source>
        <translation>载入预设</translation>
    </message>
    <message>
        <source>Save &amp;Preset…</source>
        <translation>保存预设(&amp;P)…</translation>
    </message>
    <message>
        <source>The project was not opened.</source>
        <translation>未能打开项目。</translation>
    </message>
    <message>
        <source>The preset was not loaded.</source>
        <translation>未能载入预设。</translation>
    </message>
    <message>
        <source>Loaded the preset %1</source>
        <translation>已载入预设 %1</translation>
    </message>
    <message>
        <source>A project that was never saved</source>
        <translation>从未保存过的项目</translation>
    </message>
    <message>
        <source>Scarp ended with unsaved changes. Recover them?</source>
        <translation>Scarp 上次退出时有未保存的更改。要恢复吗？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>要保存对此项目的更改吗？</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>未能保存项目。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>未能保存预设。</translation>
    </message>
    <message>
        <source>Saved the preset %1</source>
        <translation>已保存预设 %1</translation>
    </message>
    <message>
        <source>New from E&amp;xample</source>
        <translation>从示例新建(&amp;X)</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you opened or saved it. Reloading it loses your changes, and overwriting it loses the others.</source>
        <translation>自您打开或保存以来，磁盘上的 %1 已被更改。重新加载会丢失您的更改，覆盖则会丢失磁盘上的更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Forget Export Files</source>
        <translation>清除导出文件名</translation>
    </message>
    <message>
        <source>%1 exports to %2. Should %3 export to those files too?</source>
        <translation>%1 导出到 %2。%3 是否也导出到这些文件？</translation>
    </message>
    <message>
        <source>Choose &amp;New Files Later</source>
        <translation>稍后选择新文件(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Keep These Files</source>
        <translation>沿用这些文件(&amp;K)</translation>
    </message>
    <message>
        <source>New from La&amp;yered Example…</source>
        <translation>从多图层示例新建(&amp;Y)…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Example&apos;s Files</source>
        <translation>选择存放示例文件的文件夹</translation>
    </message>
    <message>
        <source>Save Layer as &amp;Preset…</source>
        <translation>将图层保存为预设(&amp;P)…</translation>
    </message>
    <message>
        <source>Writing the example…</source>
        <translation>正在写入示例…</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ProjectForm</name>
    <message>
        <source>Use no mask</source>
        <translation>不使用遮罩</translation>
    </message>
    <message>
        <source>Channel and threshold</source>
        <translation>通道和阈值</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The project has none of this name.</source>
        <translation>项目中没有此名称的内容。</translation>
    </message>
    <message>
        <source>Show as a tint</source>
        <translation>以着色显示</translation>
    </message>
    <message>
        <source>Untick it to see the rocks.</source>
        <translation>取消勾选即可看到岩石。</translation>
    </message>
    <message>
        <source>Water level</source>
        <translation>水位</translation>
    </message>
    <message>
        <source>The altitude of the water, whose edge a shore follows. It is shown here, and never exported.</source>
        <translation>水面的高度，岸边石沿水边分布。水面只在这里显示，不会导出。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::RerollRow</name>
    <message>
        <source>Area seed</source>
        <translation>区域种子</translation>
    </message>
    <message>
        <source>The seed of this rerolled area alone.</source>
        <translation>仅用于这个重新随机区域的种子。</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>换一个种子</translation>
    </message>
    <message>
        <source>Give the area the layer&apos;s seed again</source>
        <translation>让该区域恢复使用图层的种子</translation>
    </message>
    <message>
        <source>Area Seed</source>
        <translation>区域种子</translation>
    </message>
    <message>
        <source>Remove Reroll</source>
        <translation>取消重新随机</translation>
    </message>
    <message>
        <source>Reroll Area</source>
        <translation>重新随机区域</translation>
    </message>
    <message>
        <source>Locked rocks cannot be rerolled. Unlock them first.</source>
        <translation>锁定的岩石不能重新随机。请先解锁。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::RoadFields</name>
    <message>
        <source>Smooth curve</source>
        <translation>平滑曲线</translation>
    </message>
    <message>
        <source>The road bends through its points, in place of running straight between them.</source>
        <translation>道路以曲线穿过各点，而不是在各点之间走直线。</translation>
    </message>
    <message>
        <source>Keep rocks off it</source>
        <translation>路上不放岩石</translation>
    </message>
    <message>
        <source>Unticked, it is only a drawn line, which an edging layer can follow.</source>
        <translation>不勾选时，它只是一条绘制的线，可供镶边图层跟随。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::RoadTool</name>
    <message>
        <source>Roa&amp;d</source>
        <translation>道路(&amp;D)</translation>
    </message>
    <message>
        <source>Draw a line with a width, on which no rock shows.</source>
        <translation>画一条有宽度的线，线上不会出现岩石。</translation>
    </message>
    <message>
        <source>Add Road Point</source>
        <translation>添加道路点</translation>
    </message>
    <message>
        <source>Move Road Point</source>
        <translation>移动道路点</translation>
    </message>
    <message>
        <source>Draw Road</source>
        <translation>绘制道路</translation>
    </message>
    <message>
        <source>Delete Road Point</source>
        <translation>删除道路点</translation>
    </message>
    <message>
        <source>&amp;Add Point</source>
        <translation>添加点(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Delete Point</source>
        <translation>删除点(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove Road</source>
        <translation>移除道路(&amp;R)</translation>
    </message>
    <message>
        <source>Click for the next point, Enter or double-click to finish, [ ] for width</source>
        <translation>单击放置下一个点，按 Enter 或双击完成，[ ] 调整宽度</translation>
    </message>
    <message>
        <source>Drag a point to move it or the line to add one, Del to delete, Ctrl-click to extend</source>
        <translation>拖动点可移动，拖动线可加点，Del 删除，Ctrl+单击延长</translation>
    </message>
    <message>
        <source>Click to start a road or to pick one, [ ] for width, Alt-drag to orbit</source>
        <translation>单击以开始或选中道路，[ ] 调整宽度，Alt+拖动环绕</translation>
    </message>
</context>
<context>
    <name>scarp::ui::RockCommands</name>
    <message>
        <source>S&amp;wap Prefab</source>
        <translation>替换预制体(&amp;W)</translation>
    </message>
    <message>
        <source>Rer&amp;oll Rocks</source>
        <translation>重新随机岩石(&amp;O)</translation>
    </message>
    <message>
        <source>Dupli&amp;cate Rocks</source>
        <translation>复制岩石(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete Rocks</source>
        <translation>删除岩石(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Pin Rocks</source>
        <translation>固定岩石(&amp;P)</translation>
    </message>
    <message>
        <source>Unpin and Re&amp;vert</source>
        <translation>取消固定并还原(&amp;V)</translation>
    </message>
    <message>
        <source>Make &amp;Assembly…</source>
        <translation>创建组合体(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit Assembly</source>
        <translation>编辑组合体(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Frame Selected Rocks</source>
        <translation>框显所选岩石(&amp;F)</translation>
    </message>
    <message>
        <source>Swap Prefab</source>
        <translation>替换预制体</translation>
    </message>
    <message>
        <source>Reroll Rocks</source>
        <translation>重新随机岩石</translation>
    </message>
    <message>
        <source>Duplicate Rocks</source>
        <translation>复制岩石</translation>
    </message>
    <message>
        <source>Pin Rocks</source>
        <translation>固定岩石</translation>
    </message>
    <message>
        <source>Revert Rocks</source>
        <translation>还原岩石</translation>
    </message>
    <message>
        <source>Delete Rocks</source>
        <translation>删除岩石</translation>
    </message>
    <message>
        <source>Select &amp;Whole Formation</source>
        <translation>选择整个岩体(&amp;W)</translation>
    </message>
    <message>
        <source>Reroll &amp;This Area</source>
        <translation>重新随机此区域(&amp;T)</translation>
    </message>
    <message>
        <source>Select Sa&amp;me Prefab</source>
        <translation>选择相同预制体(&amp;M)</translation>
    </message>
    <message>
        <source>Select Whole &amp;Layer</source>
        <translation>选择整个图层(&amp;L)</translation>
    </message>
</context>
<context>
    <name>scarp::ui::RockEditor</name>
    <message>
        <source>The stage Hand edits is bypassed. Turn it on to edit rocks.</source>
        <translation>“手动编辑”阶段已被跳过。启用它才能编辑岩石。</translation>
    </message>
    <message>
        <source>Display the last stage to edit rocks.</source>
        <translation>显示最后一个阶段才能编辑岩石。</translation>
    </message>
    <message>
        <source>The rocks are on their way.</source>
        <translation>岩石正在生成。</translation>
    </message>
    <message>
        <source>That cannot work: %1.</source>
        <translation>无法这样做：%1。</translation>
    </message>
    <message>
        <source>a locked rock cannot be changed; unlock it first</source>
        <translation>锁定的岩石无法更改，请先解锁</translation>
    </message>
    <message>
        <source>Select up to %1 rocks at a time.</source>
        <translation>一次最多选择 %1 块岩石。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::RulesDialog</name>
    <message>
        <source>Cull at</source>
        <translation>剔除距离</translation>
    </message>
    <message>
        <source>Cull distance</source>
        <translation>剔除距离</translation>
    </message>
    <message>
        <source>Every layer</source>
        <translation>所有图层</translation>
    </message>
    <message>
        <source>Every role</source>
        <translation>所有用途</translation>
    </message>
    <message>
        <source>Face rocks</source>
        <translation>崖面岩石</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>岩体</translation>
    </message>
    <message>
        <source>Fillers</source>
        <translation>填缝岩石</translation>
    </message>
    <message>
        <source>Backing</source>
        <translation>背衬</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Hero rocks</source>
        <translation>主景岩石</translation>
    </message>
    <message>
        <source>Edging</source>
        <translation>镶边</translation>
    </message>
    <message>
        <source>Collision unchanged</source>
        <translation>碰撞不变</translation>
    </message>
    <message>
        <source>With collision</source>
        <translation>有碰撞</translation>
    </message>
    <message>
        <source>No collision</source>
        <translation>无碰撞</translation>
    </message>
    <message>
        <source>Rocks farther from the camera are not drawn. At 0 they always are.</source>
        <translation>离相机更远的岩石不会绘制。设为 0 则始终绘制。</translation>
    </message>
    <message>
        <source>&amp;Add Rule</source>
        <translation>添加规则(&amp;A)</translation>
    </message>
    <message>
        <source>Collision and Culling</source>
        <translation>碰撞与剔除</translation>
    </message>
    <message>
        <source>Scarp&apos;s engine scripts follow these rules when they import a placement JSON. Where two rules set the same thing, the lower one counts.</source>
        <translation>Scarp 的引擎脚本导入摆放 JSON 时遵循这些规则。两条规则设置同一项时，以下面的为准。</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>删除此规则</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ScrubField</name>
    <message>
        <source>Reset to Default</source>
        <translation>恢复默认值</translation>
    </message>
</context>
<context>
    <name>scarp::ui::SelectMenu</name>
    <message>
        <source>&amp;Select Rocks</source>
        <translation>选择岩石(&amp;S)</translation>
    </message>
    <message>
        <source>By &amp;Prefab</source>
        <translation>按预制体(&amp;P)</translation>
    </message>
    <message>
        <source>By &amp;Layer</source>
        <translation>按图层(&amp;L)</translation>
    </message>
</context>
<context>
    <name>scarp::ui::SelectOptions</name>
    <message>
        <source>Use the rock&apos;s own axes</source>
        <translation>使用岩石自身的轴</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Swaps the prefab of the selected rocks.</source>
        <translation>替换所选岩石的预制体。</translation>
    </message>
    <message>
        <source>Holding Ctrl during a drag does the opposite.</source>
        <translation>拖动时按住 Ctrl 则相反。</translation>
    </message>
    <message>
        <source>No rock selected</source>
        <translation>未选择岩石</translation>
    </message>
    <message>
        <source>%1 rocks</source>
        <translation>%1 块岩石</translation>
    </message>
    <message>
        <source>Generated rock</source>
        <translation>生成的岩石</translation>
    </message>
    <message>
        <source>%1, %2 m long</source>
        <translation>%1，长 %2 米</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>scarp::ui::SelectTool</name>
    <message>
        <source>Select up to %1 rocks at a time. To clear a large area, paint it out.</source>
        <translation>一次最多选择 %1 块岩石。要清空大片区域，请用排除笔刷。</translation>
    </message>
    <message>
        <source>Move Rocks</source>
        <translation>移动岩石</translation>
    </message>
    <message>
        <source>Rotate Rocks</source>
        <translation>旋转岩石</translation>
    </message>
    <message>
        <source>Scale Rocks</source>
        <translation>缩放岩石</translation>
    </message>
    <message>
        <source>%1   Ctrl snaps, Esc cancels</source>
        <translation>%1   Ctrl 吸附，Esc 取消</translation>
    </message>
    <message>
        <source>Click a rock or drag a box; Shift adds. Alt-drag orbits</source>
        <translation>点击岩石或拖动框选；Shift 加选。Alt+拖动环绕</translation>
    </message>
    <message>
        <source>Drag an arrow, or the rock itself to slide it over the ground</source>
        <translation>拖动箭头，或拖动岩石本身使其贴地滑动</translation>
    </message>
    <message>
        <source>Drag a ring to turn</source>
        <translation>拖动圆环以旋转</translation>
    </message>
    <message>
        <source>Drag the middle. Several rocks and assemblies scale evenly</source>
        <translation>拖动中心。多块岩石和组合体只能等比缩放</translation>
    </message>
    <message>
        <source>Drag the middle to scale evenly, or an axis to stretch</source>
        <translation>拖动中心等比缩放，或拖动轴拉伸</translation>
    </message>
</context>
<context>
    <name>scarp::ui::SetupChooser</name>
    <message>
        <source>Remove this set-up. Its files stay on disk.</source>
        <translation>移除此方案。其文件仍保留在磁盘上。</translation>
    </message>
    <message>
        <source>A project keeps a set-up for each place that its rocks go to. Export Again runs them all.</source>
        <translation>项目为岩石的每个去处保存一个方案。“再次导出”会运行全部方案。</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>New set-up</source>
        <translation>新方案</translation>
    </message>
</context>
<context>
    <name>scarp::ui::SimplePanel</name>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>This needs the stage %1. Turn it on under Stages, or pick a preset.</source>
        <translation>此项需要“%1”阶段。请在“阶段”中启用它，或选择一个预设。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::SourceCommands</name>
    <message>
        <source>Open &amp;Heightmap…</source>
        <translation>打开高度图(&amp;H)…</translation>
    </message>
    <message>
        <source>Open Heightmap</source>
        <translation>打开高度图</translation>
    </message>
    <message>
        <source>&amp;Terrain Settings…</source>
        <translation>地形设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Add &amp;Rocks…</source>
        <translation>添加岩石(&amp;R)…</translation>
    </message>
    <message>
        <source>Add Rocks</source>
        <translation>添加岩石</translation>
    </message>
    <message>
        <source>Add a &amp;Folder of Rocks…</source>
        <translation>添加岩石文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add a Folder of Rocks</source>
        <translation>添加岩石文件夹</translation>
    </message>
    <message>
        <source>Choose Exclusion &amp;Mask…</source>
        <translation>选择排除遮罩(&amp;M)…</translation>
    </message>
    <message>
        <source>Choose a Mask: White Keeps Rocks Out</source>
        <translation>选择遮罩：白色处不放岩石</translation>
    </message>
    <message>
        <source>Exclusion Mask</source>
        <translation>排除遮罩</translation>
    </message>
    <message>
        <source>Import Terrain</source>
        <translation>导入地形</translation>
    </message>
    <message>
        <source>Is %1 a rock or a terrain?</source>
        <translation>%1 是岩石还是地形？</translation>
    </message>
    <message>
        <source>A &amp;Rock</source>
        <translation>岩石(&amp;R)</translation>
    </message>
    <message>
        <source>A &amp;Terrain</source>
        <translation>地形(&amp;T)</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>Choose the New Project&apos;s Heightmap</source>
        <translation>选择新项目的高度图</translation>
    </message>
    <message>
        <source>Does %1 start a new project, or replace this project&apos;s terrain?

A new project keeps the rocks and the recipe. Replacing the terrain also keeps the roads, zones, hand edits and export files.</source>
        <translation>用 %1 新建项目，还是替换本项目的地形？

新项目保留岩石和流程。替换地形则还会保留道路、分区、手动编辑和导出文件。</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Replace This Terrain</source>
        <translation>替换此地形(&amp;R)</translation>
    </message>
    <message>
        <source>Mask Channel and Threshold…</source>
        <translation>遮罩通道和阈值…</translation>
    </message>
    <message>
        <source>Add O&amp;bstacles…</source>
        <translation>添加障碍物(&amp;B)…</translation>
    </message>
    <message>
        <source>Add Obstacles: Meshes That Rocks Keep Out Of</source>
        <translation>添加障碍物：岩石要避开的网格</translation>
    </message>
    <message>
        <source>%1 is one of %2 tiles. Open them all as one terrain?</source>
        <translation>%1 是 %2 块瓦片之一。要把它们作为一个地形全部打开吗？</translation>
    </message>
    <message>
        <source>&amp;All Tiles</source>
        <translation>全部瓦片(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Only This One</source>
        <translation>仅此一块(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Choose Area…</source>
        <translation>选择区域(&amp;C)…</translation>
    </message>
    <message>
        <source>Relinking failed: %1</source>
        <translation>重新链接失败：%1</translation>
    </message>
    <message>
        <source>Write the new paths into these rock libraries? They keep all their settings. Other projects that use them will follow, and Undo does not change them back.

%1</source>
        <translation>要把新路径写入以下岩石库吗？其中的设置会全部保留。使用它们的其他项目也会随之改变，且“撤销”不会还原这些文件。

%1</translation>
    </message>
    <message>
        <source>&amp;Update Libraries</source>
        <translation>更新岩石库(&amp;U)</translation>
    </message>
    <message>
        <source>Choose Ground Co&amp;lour Map…</source>
        <translation>选择地面颜色贴图(&amp;L)…</translation>
    </message>
    <message>
        <source>Choose a Picture of the Ground</source>
        <translation>选择地面的图片</translation>
    </message>
    <message>
        <source>Ground Colour Map</source>
        <translation>地面颜色贴图</translation>
    </message>
</context>
<context>
    <name>scarp::ui::SourcePanel</name>
    <message>
        <source>Remove Selected Rocks</source>
        <translation>移除所选岩石</translation>
    </message>
    <message>
        <source>Use no mask</source>
        <translation>不使用遮罩</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Remove Mask</source>
        <translation>移除遮罩</translation>
    </message>
    <message>
        <source>Example terrain</source>
        <translation>示例地形</translation>
    </message>
    <message>
        <source>No exclusion mask</source>
        <translation>无排除遮罩</translation>
    </message>
    <message>
        <source>Rock meshes (%1)</source>
        <translation>岩石网格（%1）</translation>
    </message>
    <message>
        <source>Rock meshes</source>
        <translation>岩石网格</translation>
    </message>
    <message>
        <source>%1 × %2 m, %3 m high</source>
        <translation>%1 × %2 米，高 %3 米</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>Built-in. Drop your own here.</source>
        <translation>内置岩石。可把自己的拖到这里。</translation>
    </message>
    <message>
        <source>Remove Rocks</source>
        <translation>移除岩石</translation>
    </message>
    <message>
        <source>Remove an obstacle</source>
        <translation>移除一个障碍物</translation>
    </message>
    <message>
        <source>Remove Obstacle</source>
        <translation>移除障碍物</translation>
    </message>
    <message>
        <source>Obstacles (%1)</source>
        <translation>障碍物（%1）</translation>
    </message>
    <message>
        <source>An area of %1 × %2 m, %3 m high</source>
        <translation>区域 %1 × %2 米，高 %3 米</translation>
    </message>
    <message>
        <source>Use no colour map</source>
        <translation>不使用颜色贴图</translation>
    </message>
    <message>
        <source>Remove Colour Map</source>
        <translation>移除颜色贴图</translation>
    </message>
</context>
<context>
    <name>scarp::ui::StageList</name>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Display this stage in the viewport</source>
        <translation>在视口中显示此阶段</translation>
    </message>
    <message>
        <source>Turn this stage on</source>
        <translation>启用此阶段</translation>
    </message>
    <message>
        <source>Bypass this stage, and keep its settings</source>
        <translation>跳过此阶段，保留其设置</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>不是最新的</translation>
    </message>
</context>
<context>
    <name>scarp::ui::StagePanel</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>bypassed</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>no input</source>
        <translation>没有输入</translation>
    </message>
    <message>
        <source>&amp;Stage</source>
        <translation>阶段(&amp;S)</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>复制(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上移(&amp;P)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Bypass</source>
        <translation>跳过(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>显示(&amp;D)</translation>
    </message>
    <message>
        <source>Display Pre&amp;vious</source>
        <translation>显示上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Display &amp;Next</source>
        <translation>显示下一个(&amp;N)</translation>
    </message>
    <message>
        <source>That cannot work: %1.</source>
        <translation>无法这样做：%1。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>复制%1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除%1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动%1</translation>
    </message>
    <message>
        <source>Turn On %1</source>
        <translation>启用%1</translation>
    </message>
    <message>
        <source>Bypass %1</source>
        <translation>跳过%1</translation>
    </message>
    <message>
        <source>the hand edits need their stage; bypass it instead</source>
        <translation>手动编辑需要此阶段；请改为跳过它</translation>
    </message>
</context>
<context>
    <name>scarp::ui::StageScrubber</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步查看</translation>
    </message>
    <message>
        <source>Drag to watch this stage work, step by step.</source>
        <translation>拖动以逐步查看此阶段的过程。</translation>
    </message>
    <message>
        <source>What the colours in the viewport stand for.</source>
        <translation>视口中的颜色代表什么。</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
</context>
<context>
    <name>scarp::ui::StepBars</name>
    <message>
        <source>Drag a bar up or down to change it, or sideways to move it. Click + to add a step, and the cross under a bar to remove it.</source>
        <translation>上下拖动柱条可改变数值，左右拖动可调整顺序。点击 + 添加步长，点击柱条下方的叉号将其移除。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::SunPopup</name>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>0 is the top of the heightmap, and 90 its right.</source>
        <translation>0 为高度图的上方，90 为其右方。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Above the horizon. A low sun shows the relief.</source>
        <translation>高出地平线的角度。低角度的阳光更能显出起伏。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::TargetHistogram</name>
    <message>
        <source>Drag the line to set the target. Blue bars count what this stage makes, and grey ones what came into it.</source>
        <translation>拖动竖线设定目标。蓝色柱条统计此阶段的结果，灰色柱条统计其输入。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>此前 %1</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ToolOptions</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ToolStrip</name>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>查看(&amp;L)</translation>
    </message>
    <message>
        <source>Drag to orbit. Click a rock to see where it came from.</source>
        <translation>拖动以环绕。点击岩石可查看其来源。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::TotalsBar</name>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>How many rocks an export holds.</source>
        <translation>导出包含多少块岩石。</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>The share of the steep ground that has a rock over it.</source>
        <translation>陡坡中被岩石遮住的比例。</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢出率</translation>
    </message>
    <message>
        <source>The share of the rock, seen from above, that lies on gentle ground.</source>
        <translation>俯视时，岩石落在平缓地面上的比例。</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>悬空</translation>
    </message>
    <message>
        <source>Rocks with under a tenth of their surface in the ground.</source>
        <translation>埋入地下的表面不足十分之一的岩石。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角面</translation>
    </message>
    <message>
        <source>Of all the rocks together.</source>
        <translation>所有岩石的总和。</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>The Guesses Are Right</source>
        <translation>推测正确</translation>
    </message>
    <message>
        <source>Ends the warnings about how the files were read, for as long as they are read that way.</source>
        <translation>只要文件仍按此方式读取，就不再显示有关读取方式的警告。</translation>
    </message>
    <message>
        <source>Confirm Guesses</source>
        <translation>确认推测</translation>
    </message>
</context>
<context>
    <name>scarp::ui::TransformFields</name>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Metres from the first sample of the terrain, with Y up.</source>
        <translation>距地形第一个采样点的米数，Y 轴向上。</translation>
    </message>
    <message>
        <source>Degrees about Z, then X, then Y.</source>
        <translation>依次绕 Z、X、Y 轴旋转的度数。</translation>
    </message>
    <message>
        <source>Times the mesh&apos;s own size. Several rocks and assemblies scale evenly.</source>
        <translation>网格原始尺寸的倍数。多块岩石和组合体只能等比缩放。</translation>
    </message>
    <message>
        <source>Move Rocks</source>
        <translation>移动岩石</translation>
    </message>
    <message>
        <source>Rotate Rocks</source>
        <translation>旋转岩石</translation>
    </message>
    <message>
        <source>Scale Rocks</source>
        <translation>缩放岩石</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ValueEditor</name>
    <message>
        <source>In metres, in cells of the heightmap, or in rock sizes. A value in rock sizes follows the rock size.</source>
        <translation>以米、高度图的格或岩石大小为单位。以岩石大小为单位的值会随岩石大小变化。</translation>
    </message>
    <message>
        <source>Type the steps in the order they cut, in m, cells or rocks, such as &quot;30, 20, 10&quot; or &quot;6, 4, 2, 1 cells&quot;.</source>
        <translation>按切分顺序输入步长，单位为 m、cells 或 rocks，例如 &quot;30, 20, 10&quot; 或 &quot;6, 4, 2, 1 cells&quot;。</translation>
    </message>
    <message>
        <source>Take the steps from the rock size.</source>
        <translation>根据岩石大小确定步长。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ViewCommands</name>
    <message>
        <source>&amp;Frame Terrain</source>
        <translation>显示整个地形(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Reset Camera</source>
        <translation>重置相机(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>顶视图(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Walk at Eye Height</source>
        <translation>以人眼高度行走(&amp;W)</translation>
    </message>
    <message>
        <source>See the cliffs as a player does. The key starts under the cursor.</source>
        <translation>以玩家的视角观察悬崖。按快捷键则从光标处出发。</translation>
    </message>
    <message>
        <source>H&amp;uman Figure</source>
        <translation>人形参照(&amp;U)</translation>
    </message>
    <message>
        <source>A person, for scale. Double-click the ground to move it.</source>
        <translation>用作比例参照的人。双击地面可移动它。</translation>
    </message>
    <message>
        <source>Cla&amp;y Rocks</source>
        <translation>白模岩石(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Bare Ground and Floating Rocks</source>
        <translation>裸露地面与悬空岩石(&amp;B)</translation>
    </message>
    <message>
        <source>Marks steep ground that has no rock, and rocks that hang in the air.</source>
        <translation>标出没有岩石的陡坡和悬在空中的岩石。</translation>
    </message>
    <message>
        <source>&amp;Hold Snapshot</source>
        <translation>保留快照(&amp;H)</translation>
    </message>
    <message>
        <source>Keeps this result on the left while you change the one on the right.</source>
        <translation>把当前结果留在左侧，同时修改右侧的结果。</translation>
    </message>
    <message>
        <source>&amp;Compare with Snapshot</source>
        <translation>与快照对比(&amp;C)</translation>
    </message>
    <message>
        <source>Sa&amp;ve Picture…</source>
        <translation>保存图片(&amp;V)…</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>%1 was not written: a picture&apos;s name must end in .png.</source>
        <translation>未写入 %1：图片名称必须以 .png 结尾。</translation>
    </message>
    <message>
        <source>%1 was not replaced, as this project reads it.</source>
        <translation>未替换 %1，因为此项目要读取它。</translation>
    </message>
    <message>
        <source>There is no picture to save.</source>
        <translation>没有可保存的图片。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Near View of a C&amp;liff</source>
        <translation>崖壁近景(&amp;L)</translation>
    </message>
    <message>
        <source>Changes Since &amp;Export</source>
        <translation>导出后的更改(&amp;E)</translation>
    </message>
    <message>
        <source>Colours the rocks that were added, moved or removed since the last export.</source>
        <translation>用颜色标出上次导出后新增、移动或移除的岩石。</translation>
    </message>
    <message>
        <source>Su&amp;n…</source>
        <translation>太阳(&amp;N)…</translation>
    </message>
    <message>
        <source>Li&amp;ght This Wall</source>
        <translation>照亮这面崖壁(&amp;G)</translation>
    </message>
    <message>
        <source>Moves the sun so that it falls across the wall in view.</source>
        <translation>移动太阳，使阳光斜照在视野中的崖壁上。</translation>
    </message>
    <message>
        <source>Leaves out all textures, to judge the rocks&apos; shapes.</source>
        <translation>不显示任何纹理，以便判断岩石的形状。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ViewPanel</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>This stage has more pictures than that of its result.</source>
        <translation>除结果之外，此阶段还有其他画面。</translation>
    </message>
    <message>
        <source>The viewport cannot draw, but export still works. %1</source>
        <translation>视口无法绘制，但仍可导出。%1</translation>
    </message>
    <message>
        <source>Scarp needs OpenGL 3.3 to show the terrain.</source>
        <translation>Scarp 需要 OpenGL 3.3 才能显示地形。</translation>
    </message>
    <message>
        <source>Update the graphics driver, or start Scarp outside a remote desktop or virtual machine. You can still change settings, save and export.</source>
        <translation>请更新显卡驱动，或在远程桌面、虚拟机之外启动 Scarp。你仍可修改设置、保存和导出。</translation>
    </message>
    <message>
        <source>&amp;Previous Picture of Stage</source>
        <translation>阶段的上一画面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Picture of Stage</source>
        <translation>阶段的下一画面(&amp;N)</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>不是最新的</translation>
    </message>
    <message>
        <source>Reading the terrain…</source>
        <translation>正在读取地形…</translation>
    </message>
    <message>
        <source>Rough rocks, being refined…</source>
        <translation>粗略的岩石，正在细化…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Frame F&amp;igures</source>
        <translation>帧统计(&amp;I)</translation>
    </message>
    <message>
        <source>Cliffs in view first, the rest follow…</source>
        <translation>先显示视野内的悬崖，其余随后…</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>Where the layer goes</source>
        <translation>图层的作用范围</translation>
    </message>
</context>
<context>
    <name>scarp::ui::Viewport</name>
    <message>
        <source>The graphics driver offers no OpenGL that Scarp can use.</source>
        <translation>显卡驱动没有提供 Scarp 可用的 OpenGL。</translation>
    </message>
    <message>
        <source>The graphics driver offers only %1 %2.%3.</source>
        <translation>显卡驱动只提供 %1 %2.%3。</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>%1 rocks, %2 cover</source>
        <translation>%1 块岩石，覆盖率 %2</translation>
    </message>
    <message>
        <source>%1 rocks</source>
        <translation>%1 块岩石</translation>
    </message>
    <message>
        <source>W A S D to walk, Shift to run, drag to look, Esc to stop</source>
        <translation>W A S D 行走，Shift 奔跑，拖动环顾，Esc 退出</translation>
    </message>
    <message>
        <source>Click the ground or press Esc to see all the rocks again</source>
        <translation>点击地面或按 Esc 重新显示全部岩石</translation>
    </message>
    <message>
        <source>A, held: %1</source>
        <translation>A（快照）：%1</translation>
    </message>
    <message>
        <source>B, now: %1</source>
        <translation>B（当前）：%1</translation>
    </message>
</context>
<context>
    <name>scarp::ui::WantedList</name>
    <message>
        <source>Tall masses</source>
        <translation>高耸的岩体</translation>
    </message>
    <message>
        <source>Tall, narrow rocks</source>
        <translation>高而窄的岩石</translation>
    </message>
    <message>
        <source>Blocky masses</source>
        <translation>方整的岩体</translation>
    </message>
    <message>
        <source>Blocky rocks</source>
        <translation>方整的岩石</translation>
    </message>
    <message>
        <source>Long masses</source>
        <translation>长条岩体</translation>
    </message>
    <message>
        <source>Long rocks</source>
        <translation>长条岩石</translation>
    </message>
    <message>
        <source>Long, low masses</source>
        <translation>长而矮的岩体</translation>
    </message>
    <message>
        <source>Long, low ledges</source>
        <translation>长而矮的岩架</translation>
    </message>
    <message>
        <source>No rock has this role and a weight above 0.</source>
        <translation>没有岩石既有此用途且权重大于 0。</translation>
    </message>
    <message>
        <source>No rock has these proportions, even stretched.</source>
        <translation>即使拉伸，也没有岩石具有这种比例。</translation>
    </message>
    <message>
        <source>No rock of that shape may be so small.</source>
        <translation>这种形状的岩石都不允许这么小。</translation>
    </message>
    <message>
        <source>No rock of that shape may be so large.</source>
        <translation>这种形状的岩石都不允许这么大。</translation>
    </message>
    <message>
        <source>The rocks of that shape are enlarged over %1 times there, and may look coarse.</source>
        <translation>这种形状的岩石在那里被放大超过 %1 倍，可能显得粗糙。</translation>
    </message>
    <message>
        <source>This shows once rocks have been matched to the terrain.</source>
        <translation>为地形匹配岩石后才会显示。</translation>
    </message>
    <message>
        <source>%1, about %2 m long and %3 m high</source>
        <translation>%1，约长 %2 米、高 %3 米</translation>
    </message>
    <message>
        <source>Wanted in %1 places, %2 of the cliffs.</source>
        <translation>有 %1 处需要，占崖面的 %2。</translation>
    </message>
    <message>
        <source>The library has rocks for all the common sizes and shapes of this terrain.</source>
        <translation>此地形常见的大小和形状，岩石库中都有合适的岩石。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::WherePage</name>
    <message>
        <source>Only these rocks (none: all)</source>
        <translation>仅用这些岩石（不选则全用）</translation>
    </message>
    <message>
        <source>For all layers</source>
        <translation>所有图层共用</translation>
    </message>
    <message>
        <source>Where %1 goes</source>
        <translation>%1 的作用范围</translation>
    </message>
    <message>
        <source>Back to the settings</source>
        <translation>返回设置</translation>
    </message>
    <message>
        <source>Least slope</source>
        <translation>最小坡度</translation>
    </message>
    <message>
        <source>Gentler ground is left out. A cliff&apos;s own steepness setting holds as well.</source>
        <translation>更缓的地面不计入。悬崖自身的陡峭度设置同样有效。</translation>
    </message>
    <message>
        <source>Most slope</source>
        <translation>最大坡度</translation>
    </message>
    <message>
        <source>Steeper ground is left out.</source>
        <translation>更陡的地面不计入。</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Ground below this altitude is left out.</source>
        <translation>低于此高度的地面不计入。</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Ground above this altitude is left out.</source>
        <translation>高于此高度的地面不计入。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>The way that the ground must face: 0 towards the heightmap&apos;s top, 90 to its right.</source>
        <translation>地面必须朝向的方向：0 朝高度图上方，90 朝其右方。</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>How far the ground may face to either side of that.</source>
        <translation>地面的朝向可以向两侧偏离多少。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Convex ground is ridges and lips. Hollow ground is gullies and the feet of slopes.</source>
        <translation>凸起的地面是山脊和崖顶。凹陷的地面是沟壑和坡脚。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Convex</source>
        <translation>凸起</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>凹陷</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>The layer goes on the white ground, and in the zones that are ticked.</source>
        <translation>图层作用于白色地面，以及勾选的分区。</translation>
    </message>
    <message>
        <source>Thinning</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>A picture that keeps all of the layer&apos;s rocks where it is white, and fewer where it is darker.</source>
        <translation>一张图片：白色处保留图层的全部岩石，越暗处保留得越少。</translation>
    </message>
    <message>
        <source>Only in these zones (none: anywhere)</source>
        <translation>仅限这些分区（不选则不限）</translation>
    </message>
    <message>
        <source>Take this ground from other cliffs</source>
        <translation>从其他悬崖图层接管此地面</translation>
    </message>
    <message>
        <source>Unticked, it dresses only what the layers before it have left bare.</source>
        <translation>不勾选时，它只装点前面的图层留下的裸露处。</translation>
    </message>
    <message>
        <source>Follow the zones&apos; own settings</source>
        <translation>遵循分区自己的设置</translation>
    </message>
    <message>
        <source>A zone&apos;s rock size and choice of rocks hold in this layer.</source>
        <translation>分区的岩石大小和岩石选择在此图层中有效。</translation>
    </message>
    <message>
        <source>Follow the detail</source>
        <translation>遵循细节设置</translation>
    </message>
    <message>
        <source>Far from the player, this layer&apos;s rocks are fewer and larger.</source>
        <translation>远离玩家处，此图层的岩石更少、更大。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::Worker</name>
    <message>
        <source>You stopped it.</source>
        <translation>你已将其停止。</translation>
    </message>
</context>
<context>
    <name>scarp::ui::ZoneFields</name>
    <message>
        <source>Rock size</source>
        <translation>岩石大小</translation>
    </message>
    <message>
        <source>Only these rocks (none: all)</source>
        <translation>仅用这些岩石（不选则全用）</translation>
    </message>
    <message>
        <source>Give This Zone Its Own Style</source>
        <translation>为此分区设置独立风格</translation>
    </message>
    <message>
        <source>Adds a layer that takes this zone&apos;s ground, with stages and settings of its own.</source>
        <translation>添加一个接管此分区地面的图层，它有自己的阶段和设置。</translation>
    </message>
    <message>
        <source>The usual spacing of rocks in this zone. Unticked, it is the layer&apos;s.</source>
        <translation>此分区中岩石的通常间距。不勾选时使用图层的设置。</translation>
    </message>
</context>
</TS>
