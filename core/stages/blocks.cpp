#include "core/stages/painting.h"
#include "core/stages/stage_kit.h"

#include <utility>

namespace scarp::stages::blocks {
namespace {

struct Settings {
    bool split = true;
    Length splitLength = inRocks(1.8);
    int dropLargest = 0;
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
          {0.5, 6}}},
        {&Settings::dropLargest,
         {"drop_largest",
          QT_TRANSLATE_NOOP("Declarations", "Drop largest"),
          QT_TRANSLATE_NOOP("Declarations",
                            "Leaves this many of the largest blocks bare, to be dressed by hand."),
          QT_TRANSLATE_NOOP("Declarations", "blocks"),
          {0, maxRocks},
          {0, 50}}}};
    return parameters;
}

Site siteOf(const std::vector<Cell>& cells, const StageInput& input) {
    Moments moments;
    for (const Cell cell : cells) {
        moments.addCell(*input.scene.terrain, cell);
    }
    return {hashOf(cells.front().place(), input.scene.seed, hashText("block")), moments.faceBox()};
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
    int region = 0;
    std::vector<Cell> cells;
    float area = 0; ///< Square metres.
};

std::vector<Block> blocksOf(const StageInput& input, std::size_t index) {
    const Results& before = input.before;
    const Region& region = (*before.regions)[index];
    const Partition& partition = (*before.pieces)[index];
    std::vector<Block> blocks(partition.pieces.size(), {static_cast<int>(index), {}});
    for (int cell = 0; cell < region.size(); ++cell) {
        const int piece = partition.pieceOfCell[cell];
        if (!before.strips || (*before.strips)[index].isStrip[piece] == 0) {
            blocks[piece].cells.push_back(region.cells[cell]);
            blocks[piece].area += input.scene.terrain->surfaceArea(region.cells[cell]);
        }
    }
    std::erase_if(blocks, [](const Block& block) { return block.cells.empty(); });
    return blocks;
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    std::vector<Block> blocks =
        parallelConcat(input.before.regions->size(), input.cancel,
                       [&](std::size_t region) { return blocksOf(input, region); });
    std::stable_sort(blocks.begin(), blocks.end(), [](const Block& first, const Block& second) {
        return first.area > second.area;
    });
    return withSites(
        input, &Results::blocks, parallelConcat(blocks.size(), input.cancel, [&](std::size_t rank) {
            const bool dropped = std::cmp_less(rank, settings.dropLargest);
            const float longest = settings.split && !dropped
                                      ? input.scene.units().metres(settings.splitLength)
                                      : std::numeric_limits<float>::infinity();
            std::vector<Site> sites;
            addHalves(sites, blocks[rank].cells, longest, input);
            for (Site& site : sites) {
                site.region = blocks[rank].region;
                if (dropped) {
                    site.role = Site::Role::Dropped;
                    site.bareCells = blocks[rank].cells;
                }
            }
            return sites;
        }));
}

Overlay draw(const StageInput& input, const Results& made, ViewChoice /*choice*/) {
    return paintSites(input.scene, made, *made.blocks);
}

} // namespace

StageType type() {
    return {.id = "blocks",
            .label = QT_TRANSLATE_NOOP("Declarations", "Block boxes"),
            .help = QT_TRANSLATE_NOOP("Declarations", "Gives each block a box, the largest first."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "boxes"),
            .needs = {Product::Regions, Product::Pieces},
            .reads = {Product::Strips},
            .makes = {Product::Blocks},
            .usesSeed = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw};
}

} // namespace scarp::stages::blocks
