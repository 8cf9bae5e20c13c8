#include "core/sites/face_fracture.h"
#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::fracture {
namespace {

struct Settings {
    Length size = inRocks(0.35);
    double creases = 50; ///< Percent.
    Length minHeight = inRocks(0);
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::size,
         {"size",
          QT_TRANSLATE_NOOP("Declarations", "Patch size"),
          QT_TRANSLATE_NOOP("Declarations",
                            "How far across a patch is. Less lets the merge meet its targets more "
                            "closely; more gives rougher, less even pieces."),
          "",
          positiveSize,
          {0.2, 1.5}}},
        {&Settings::creases,
         {"creases",
          QT_TRANSLATE_NOOP("Declarations", "Follow creases"),
          QT_TRANSLATE_NOOP("Declarations", "How strongly the borders of patches are drawn to the "
                                            "ridges and gullies of the ground."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}},
        {&Settings::minHeight,
         {"min_height",
          QT_TRANSLATE_NOOP("Declarations", "Least height"),
          QT_TRANSLATE_NOOP("Declarations",
                            "A piece that is lower than this from toe to lip stays whole. That "
                            "saves time on ledges, whose rocks come from runs."),
          "",
          anySize,
          {0, 6}}}};
    return parameters;
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const auto seedAt = [&input, seed = hashOf(input.scene.seed, hashText("fracture"))](
                            const Vec3& point) { return input.scene.drawAt(point, seed); };
    return withPieces(input, [&](const Region& region, const Partition& partition) {
        const FractureRules rules{unitsOf(input, region).metres(settings.size),
                                  static_cast<float>(settings.creases / 100), seedAt,
                                  unitsOf(input, region).metres(settings.minHeight)};
        return fractureFaces(region, partition, *input.scene.terrain, rules, input.cancel);
    });
}

Overlay draw(const StageInput& input, const Results& made, ViewChoice /*choice*/) {
    return drawPieces(input, made, [&](int region, int piece) {
        return colourOfId(made.at(products::pieces)[region].pieces[piece].id);
    });
}

} // namespace

StageType type() {
    return {.id = "fracture",
            .label = QT_TRANSLATE_NOOP("Declarations", "Fracture faces"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Cuts broad faces, which have no necks, into small patches."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "pieces"),
            .needs = {&products::regions, &products::pieces},
            .makes = {&products::pieces},
            .usesSeed = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw};
}

} // namespace scarp::stages::fracture
