#include "core/base/error.h"
#include "core/base/message.h"
#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

#include <map>
#include <utility>

namespace scarp::stages::blocks {
namespace {

constexpr float pointsPerBed = 6;
constexpr float mostPointsPerCell = 4096;

struct Settings {
    bool split = true;
    Length splitLength = inRocks(1.8);
    int dropLargest = 0;
    Area dropAbove = {0, LengthUnit::Rocks}; ///< 0 for none.
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::split,
         {"split", QT_TRANSLATE_NOOP("Declarations", "Split large blocks"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "On: an oversize block takes several rocks. Off: it takes one giant rock.")}},
        {&Settings::splitLength,
         {"split_length",
          QT_TRANSLATE_NOOP("Declarations", "Split beyond"),
          QT_TRANSLATE_NOOP("Declarations",
                            "A block longer than this is halved. More leaves larger rocks."),
          "",
          positiveSize,
          {0.5, 6}},
         [](const Settings& settings) { return settings.split; }},
        {&Settings::dropLargest,
         {"drop_largest",
          QT_TRANSLATE_NOOP("Declarations", "Drop largest"),
          QT_TRANSLATE_NOOP("Declarations",
                            "Leaves this many of the largest blocks bare, to be dressed by hand."),
          QT_TRANSLATE_NOOP("Declarations", "blocks"),
          {0, maxRocks},
          {0, 50}}},
        {&Settings::dropAbove,
         {"drop_above",
          QT_TRANSLATE_NOOP("Declarations", "Drop above"),
          QT_TRANSLATE_NOOP("Declarations",
                            "Leaves every block bare that is larger than this, unless it is 0."),
          "",
          anySize,
          {0, 6}}}};
    return parameters;
}

Site siteOf(const std::vector<Cell>& cells, const StageInput& input) {
    Moments moments;
    for (const Cell cell : cells) {
        moments.addCell(*input.scene.terrain, cell);
    }
    return {hashOf(cells.front().place(input.scene.terrain->place().first), input.scene.seed,
                   hashText("block")),
            moments.faceBox()};
}

void addHalves(std::vector<Site>& sites, std::vector<Cell> cells, float longest,
               const StageInput& input) {
    const Site whole = siteOf(cells, input);
    int axis = 0;
    if (whole.box.size.maxCoeff(&axis) > longest) {
        const auto middle = std::stable_partition(cells.begin(), cells.end(), [&](Cell cell) {
            return whole.box.axes.col(axis).dot(input.scene.terrain->centre(cell) -
                                                whole.box.centre) < 0;
        });
        if (middle != cells.begin() && middle != cells.end()) {
            addHalves(sites, {cells.begin(), middle}, longest, input);
            addHalves(sites, {middle, cells.end()}, longest, input);
            return;
        }
    }
    sites.push_back(whole);
}

struct Block {
    std::vector<Cell> cells;
    float area = 0; ///< Square metres.
    Piece piece;
    Beds beds;
};

/// A site per bed. They lie one over another, so the joints between blocks run through the beds.
void addSlices(std::vector<Site>& sites, const Block& block, const StageInput& input) {
    const Heightfield& terrain = *input.scene.terrain;
    std::map<int, Moments> slices;
    for (const Cell cell : block.cells) {
        // On a sheer wall, one cell reaches through several beds.
        const Vec2 gradient = terrain.gradient(cell);
        const Vec2 uphill = gradient.normalized() * terrain.cellSize();
        const Vec3 climb(uphill.x(), uphill.dot(gradient), uphill.y());
        const float count = std::clamp(std::ceil(pointsPerBed * climb.y() / block.beds.thickness),
                                       1.0F, mostPointsPerCell);
        for (int index = 0; index < static_cast<int>(count); ++index) {
            const Vec3 point =
                terrain.centre(cell) + climb * ((static_cast<float>(index) + 0.5F) / count - 0.5F);
            slices[block.beds.indexAt(point.y())].addPoint(point, normalOf(gradient),
                                                           terrain.surfaceArea(cell) / count);
        }
    }
    for (const auto& [bed, slice] : slices) {
        sites.push_back(
            {hashOf(block.piece.id, input.scene.seed, hashText("bed"), bed), slice.faceBox()});
    }
}

void addBlock(std::vector<Site>& sites, Block block, float longest, const StageInput& input) {
    if (block.beds.thickness > 0) {
        addSlices(sites, block, input);
        return;
    }
    const std::size_t first = sites.size();
    addHalves(sites, std::move(block.cells), longest, input);
    // A piece that was merged from patches keeps its id while its first cell comes and goes.
    if (block.piece.fracturedFrom != 0 && sites.size() == first + 1) {
        sites.back().id = hashOf(block.piece.id, input.scene.seed, hashText("block"));
    }
}

/// The largest first.
std::vector<Block> blocksOf(const StageInput& input, std::size_t index) {
    const Results& before = input.before;
    const Region& region = before.at(products::regions)[index];
    const Partition& partition = before.at(products::pieces)[index];
    const RegionFormations* parted =
        before.has(products::formations) ? &before.at(products::formations)[index] : nullptr;
    std::vector<Block> blocks(partition.pieces.size());
    for (int cell = 0; cell < region.size(); ++cell) {
        const int piece = partition.pieceOfCell[cell];
        const bool isStrip =
            before.has(products::strips) && before.at(products::strips)[index].isStrip[piece] != 0;
        if (!isStrip && (parted == nullptr || !parted->isBare[cell])) {
            blocks[piece].piece = partition.pieces[piece];
            if (parted != nullptr) {
                blocks[piece].beds = parted->formations[parted->formationOfCell[cell]].beds;
            }
            blocks[piece].cells.push_back(region.cells[cell]);
            blocks[piece].area += input.scene.terrain->surfaceArea(region.cells[cell]);
        }
    }
    std::erase_if(blocks, [](const Block& block) { return block.cells.empty(); });
    std::ranges::stable_sort(blocks, std::greater(), &Block::area);
    return blocks;
}

/// Per region, how many of its blocks are among the map's `count` largest.
std::vector<std::size_t> droppedPerRegion(const StageInput& input, std::size_t count) {
    std::vector<std::size_t> dropped(input.before.at(products::regions).size(), 0);
    auto all =
        parallelConcat(count > 0 ? dropped.size() : 0, input.cancel, [&](std::size_t region) {
            std::vector<std::pair<float, std::size_t>> areas;
            for (const Block& block : blocksOf(input, region)) {
                areas.emplace_back(-block.area, region);
            }
            return areas;
        });
    std::ranges::sort(all);
    for (const auto& [area, region] : std::span(all).first(std::min(count, all.size()))) {
        ++dropped[region];
    }
    return dropped;
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    if (settings.dropLargest > 0 && input.scene.area) {
        throw Error(Message::tr("the largest blocks of a world cannot be found in a part of it; "
                                "set drop_above in place of drop_largest"));
    }
    const std::vector<std::size_t> dropped = droppedPerRegion(input, settings.dropLargest);
    std::vector<Hash> keys = input.before.at(products::regionKeys);
    for (std::size_t region = 0; region < keys.size(); ++region) {
        keys[region] = hashOf(keys[region], dropped[region]); // Distant ground has a say in this.
    }
    const auto sitesOf = [&](std::size_t region) {
        const float longest = settings.split
                                  ? unitsOf(input, input.before.at(products::regions)[region])
                                        .metres(settings.splitLength)
                                  : std::numeric_limits<float>::infinity();
        const float largest = unitsOf(input, input.before.at(products::regions)[region])
                                  .squareMetres(settings.dropAbove);
        std::vector<Site> sites;
        for (Block& block : blocksOf(input, region)) {
            input.cancel.throwIfCancelled();
            if (sites.size() < dropped[region] || (largest > 0 && block.area > largest)) {
                Site& site = sites.emplace_back(siteOf(block.cells, input));
                site.role = Site::Role::Dropped;
                site.bareCells = std::move(block.cells);
            } else {
                addBlock(sites, std::move(block), longest, input);
            }
        }
        return sites;
    };
    StageOutput output =
        withSites(input, products::blocks, perRegion(input, keys, products::blocks, sitesOf));
    output.results.set(products::regionKeys, share(std::move(keys)));
    return output;
}

Overlay draw(const StageInput& input, const Results& made, ViewChoice /*choice*/) {
    return drawSites(input.scene, made, endToEnd(made.shared(products::blocks)));
}

} // namespace

StageType type() {
    return {.id = "blocks",
            .label = QT_TRANSLATE_NOOP("Declarations", "Block boxes"),
            .help = QT_TRANSLATE_NOOP("Declarations", "Gives each block a box, the largest first."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "boxes"),
            .needs = {&products::regions, &products::pieces},
            .reads = {&products::strips, &products::formations},
            .makes = {&products::blocks},
            .usesSeed = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw,
            .needsWholeWorld = [](const Values& values) {
                return table().read(values).dropLargest > 0;
            }};
}

} // namespace scarp::stages::blocks
