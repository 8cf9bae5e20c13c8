#include "core/level/area_tint.h"

#include "core/base/parallel.h"
#include "core/level/area_bounds.h"
#include "core/level/detail_map.h"
#include "core/level/layer_area.h"
#include "core/sites/products.h"
#include "core/sites/wanted_ground.h"

#include <QtGlobal>

namespace scarp {
namespace {

constexpr Colour dressedTint{60, 215, 90, 215};
constexpr Colour unsureTint{250, 205, 40, 215};
constexpr Colour placeTint{130, 190, 255, 110};
constexpr Colour rockExampleTint{0, 105, 40, 240};
constexpr Colour bareExampleTint{225, 50, 45, 240};
// The votes between which the forest is unsure.
constexpr int leastUnsure = 80;
constexpr int mostUnsure = 175;

/// That of the first stage that has one.
double slopeOfRecipe(const Recipe& recipe) {
    for (const Stage& stage : recipe.stages) {
        if (!stage.bypassed &&
            std::ranges::count(stage.type->parameters, "slope", &Parameter::key) > 0) {
            return std::get<double>(stage.values[stage.indexOf("slope")]);
        }
    }
    return defaultSteepSlope;
}

std::optional<Colour> tintOfExamples(const LearnedGround& learned, Cell cell, bool isInPlace) {
    if (const CellRule rule = learned.painted ? learned.painted->at(cell).rule : CellRule::BySlope;
        rule != CellRule::BySlope) {
        return rule == CellRule::Include ? rockExampleTint : bareExampleTint;
    }
    const int votes =
        learned.votes.empty() || !isInPlace ? 0 : learned.votes.at(cell.column, cell.row);
    return votes >= leastUnsure && votes <= mostUnsure ? std::optional(unsureTint) : std::nullopt;
}

} // namespace

Overlay drawLayerArea(const Scene& scene, const Layer& layer, const LayerBitmaps& bitmaps,
                      const LayerSurvey& survey, const CancelFlag& cancel) {
    const Heightfield& terrain = *scene.terrain;
    const double slope = slopeOfRecipe(layer.recipe);
    const bool dressesFaces = layer.dressesFaces();
    const bool showsPlace = layer.place.isLimited();
    Overlay overlay;
    overlay.cells = parallelConcat(terrain.rows() - 1, cancel, [&](std::size_t index) {
        const auto row = static_cast<int>(index);
        std::vector<std::uint8_t> wanted(terrain.columns() - 1, 1);
        if (dressesFaces) {
            markWantedRow(scene, slope, row, wanted);
        }
        std::vector<Overlay::PaintedCell> cells;
        for (int column = 0; column < std::ssize(wanted); ++column) {
            const Cell cell = Cell::at(column, row);
            if (const auto tint = survey.learned ? tintOfExamples(*survey.learned, cell,
                                                                  survey.area->isInPlace(cell))
                                                 : std::nullopt) {
                cells.push_back({cell, *tint});
            } else if (wanted[column] != 0 && survey.area->holds(cell)) {
                Colour dressed = dressedTint;
                dressed.alpha =
                    bitmaps.thinning
                        ? dressed.alpha * bitmaps.thinning->valueAt(terrain, column, row) / 255
                        : dressed.alpha;
                cells.push_back({cell, dressed});
            } else if (showsPlace && survey.area->isInPlace(cell)) {
                cells.push_back({cell, placeTint});
            }
        }
        return cells;
    });
    overlay.legend = {{dressedTint, {QT_TRANSLATE_NOOP("Declarations", "Rocks")}}};
    if (survey.learned) {
        overlay.legend.push_back({unsureTint, {QT_TRANSLATE_NOOP("Declarations", "Unsure")}});
    }
    overlay.legend.push_back({placeTint, {QT_TRANSLATE_NOOP("Declarations", "Stays bare")}});
    return overlay;
}

Overlay drawDetail(const Heightfield& terrain, const DetailMap* detail, const CancelFlag& cancel) {
    constexpr std::uint8_t opacity = 170;
    Overlay overlay;
    overlay.cells = parallelConcat(terrain.rows() - 1, cancel, [&](std::size_t row) {
        std::vector<Overlay::PaintedCell> cells;
        for (int column = 0; column < terrain.columns() - 1; ++column) {
            const Cell cell = Cell::at(column, static_cast<int>(row));
            Colour tint =
                colourAlong(amountRamp, (amountRamp.size() - 1) *
                                            (detail != nullptr ? double{detail->at(cell)} : 1.0));
            tint.alpha = opacity;
            cells.push_back({cell, tint});
        }
        return cells;
    });
    overlay.legend = {{amountRamp.front(), {QT_TRANSLATE_NOOP("Declarations", "Few large rocks")}},
                      {amountRamp[amountRamp.size() / 2], {""}},
                      {amountRamp.back(), {QT_TRANSLATE_NOOP("Declarations", "Full detail")}}};
    return overlay;
}

void outlineWorkArea(Overlay& overlay, const Scene& scene) {
    constexpr int linesPerSide = 256;
    constexpr Colour outlineColour{95, 176, 245};
    if (!scene.area) {
        return;
    }
    const Bounds area = boundsOfArea(scene);
    const std::array<Vec2, 4> corners{{onMap(area.min()),
                                       {area.max().x(), area.min().z()},
                                       onMap(area.max()),
                                       {area.min().x(), area.max().z()}}};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 step = (corners[(side + 1) % corners.size()] - corners[side]) / linesPerSide;
        for (int line = 0; line < linesPerSide; ++line) {
            const Vec3 from =
                scene.terrain->onGround(corners[side] + step * static_cast<float>(line));
            const Vec3 to =
                scene.terrain->onGround(corners[side] + step * static_cast<float>(line + 1));
            if (from.allFinite() && to.allFinite()) {
                overlay.lines.push_back({from, to, outlineColour, 2});
            }
        }
    }
}

} // namespace scarp
