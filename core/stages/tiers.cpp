#include "core/geometry/noise.h"
#include "core/sites/face_distance.h"
#include "core/sites/piece_merge.h"
#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::tiers {
namespace {

enum class Follow { Lip, Level };

struct Settings {
    Length rowHeight = inRocks(0.85);
    Follow follow = Follow::Lip;
    double variation = 25; ///< Percent.
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::rowHeight,
         {"row_height",
          QT_TRANSLATE_NOOP("Declarations", "Row height"),
          QT_TRANSLATE_NOOP("Declarations", "Tall faces are divided into rows about this high. "
                                            "Less gives more rows of flatter rocks."),
          "",
          positiveSize,
          {0.3, 3}}},
        {&Settings::follow,
         {"follow",
          QT_TRANSLATE_NOOP("Declarations", "Rows follow"),
          QT_TRANSLATE_NOOP("Declarations", "Lip: rows run parallel to the top of the cliff. "
                                            "Level: they keep their altitude, as strata do."),
          "",
          {},
          {},
          {QT_TRANSLATE_NOOP("Declarations", "lip"), QT_TRANSLATE_NOOP("Declarations", "level")}}},
        {&Settings::variation,
         {"variation",
          QT_TRANSLATE_NOOP("Declarations", "Variation"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "How much the row height wanders. Less is orderly; more breaks the rows up."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}}};
    return parameters;
}

/// Evens out the jitter from cell to cell, which would fray the rows.
void calm(const Region& region, std::vector<float>& values, const CancelFlag& cancel) {
    std::vector<float> before(values.size());
    for (int pass = 0; pass < 6; ++pass) {
        before.swap(values);
        forEachCell(region, cancel, [&](int cell) {
            float sum = before[cell];
            for (const int other : region.neighbours[cell]) {
                sum += before[other == noCell ? cell : other];
            }
            values[cell] = sum / 5;
        });
    }
}

class RowFinder {
public:
    RowFinder(const Scene& scene, const Units& units, const Settings& settings)
        : terrain_(*scene.terrain), seed_(hashOf(scene.seed, hashText("tiers"))),
          rowHeight_(units.metres(settings.rowHeight)),
          variation_(static_cast<float>(settings.variation / 100)), follow_(settings.follow) {}

    std::vector<int> rowsOf(const Region& region, const CancelFlag& cancel) const {
        return follow_ == Follow::Lip ? belowLip(region, cancel) : level(region, cancel);
    }

private:
    static int wholeRows(float rows) { return static_cast<int>(std::clamp(rows, -1e9F, 1e9F)); }

    std::vector<int> belowLip(const Region& region, const CancelFlag& cancel) const {
        const FaceDistances& distances = faceDistances(region, terrain_, cancel);
        std::vector<float> faceHeights(region.cells.size());
        std::transform(distances.toLip.begin(), distances.toLip.end(), distances.toToe.begin(),
                       faceHeights.begin(), std::plus());
        calm(region, faceHeights, cancel);
        std::vector<int> rows(region.cells.size());
        forEachCell(region, cancel, [&](int cell) {
            const Vec2 place = onMap(terrain_.centre(region.cells[cell])) / (5 * rowHeight_);
            const float height = rowHeight_ * std::exp(variation_ * smoothNoise(place, seed_));
            const int count = std::max(1, wholeRows(faceHeights[cell] / height + 0.5F));
            const float whole = distances.toLip[cell] + distances.toToe[cell];
            const float down = whole > 0 ? distances.toLip[cell] / whole : 0;
            rows[cell] = count == 1
                             ? Piece::noRow
                             : std::min(count - 1, wholeRows(down * static_cast<float>(count)));
        });
        return rows;
    }

    std::vector<int> level(const Region& region, const CancelFlag& cancel) const {
        std::vector<int> rows(region.cells.size());
        forEachCell(region, cancel, [&](int cell) {
            const float altitude = terrain_.centre(region.cells[cell]).y() / rowHeight_;
            const float warped = altitude + variation_ * smoothNoise({altitude / 1.5F, 0}, seed_);
            const int bed = wholeRows(std::floor(warped));
            rows[cell] = bed & 0xffff; // Beds below sea level count too.
        });
        return rows;
    }

    const Heightfield& terrain_;
    Hash seed_;
    float rowHeight_;
    float variation_;
    Follow follow_;
};

/// A row runs on across earlier cuts. A face that is one row high keeps its pieces.
Partition divideIntoRows(const Region& region, const Partition& partition,
                         const std::vector<int>& rows, const CancelFlag& cancel) {
    Partition tiered = partitionWhere(
        region,
        [&](int cell, int other) {
            return rows[cell] == rows[other] &&
                   (rows[cell] != Piece::noRow || partition.together(cell, other));
        },
        cancel);
    for (int cell = 0; cell < region.size(); ++cell) {
        tiered.pieces[tiered.pieceOfCell[cell]].row = rows[cell];
    }
    return tiered;
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    return withPieces(input, [&](const Region& region, const Partition& partition) {
        const Units units = unitsOf(input, region);
        const RowFinder finder(input.scene, units, settings);
        const float height = std::min(units.metres(settings.rowHeight), units.metres(inRocks(1)));
        return joinScraps(
            region,
            divideIntoRows(region, partition, finder.rowsOf(region, input.cancel), input.cancel),
            *input.scene.terrain, 0.25F * height * height, input.cancel);
    });
}

Overlay draw(const StageInput& input, const Results& made, ViewChoice /*choice*/) {
    return drawPieces(input, made, [&](int region, int piece) {
        return colourOfPrefab(std::max(0, made.at(products::pieces)[region].pieces[piece].row));
    });
}

} // namespace

StageType type() {
    return {.id = "tiers",
            .label = QT_TRANSLATE_NOOP("Declarations", "Tiers"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Divides tall faces into rows, each one rock high."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "pieces"),
            .needs = {&products::regions, &products::pieces},
            .makes = {&products::pieces},
            .usesSeed = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw};
}

} // namespace scarp::stages::tiers
