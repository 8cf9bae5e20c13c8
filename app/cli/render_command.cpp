#include "app/cli/render_command.h"

#include "app/cli/bake_task.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files/picture.h"
#include "core/io/json/typed_values.h"
#include "core/io/project/project_file.h"
#include "core/level/area_bounds.h"
#include "render/headless_context.h"
#include "render/render_image.h"
#include "render/view/viewpoints.h"

namespace scarp::cli {
namespace {

constexpr Range placeLimits{-1e8, 1e8};
constexpr Range bearingLimits{-360, 360};

template <class Parse>
auto readIfGiven(const std::string& option, const Text& text, const Parse& parse) {
    return text ? std::optional(parseOption(option, *text, parse)) : std::nullopt;
}

std::optional<float> readNumber(const std::string& option, const Text& text, Range limits) {
    return readIfGiven(option, text, [&](std::string_view given) {
        return static_cast<float>(numberWithin(given, limits));
    });
}

std::vector<std::string_view> twoParts(std::string_view text, std::string_view separators,
                                       const std::string& example) {
    auto parts = split(text, separators);
    if (parts.size() != 2) {
        throw Error(inQuotes(text) + " is not two numbers, such as " + example);
    }
    return parts;
}

std::optional<Vec2> readPair(const std::string& option, const Text& text, Range first,
                             Range second) {
    return readIfGiven(option, text, [&](std::string_view given) {
        const auto parts = twoParts(given, ",", "120,45");
        return Vec2(numberWithin(parts[0], first), numberWithin(parts[1], second));
    });
}

Eigen::Vector2i parseImageSize(std::string_view text) {
    const auto parts = twoParts(text, "xX", "1280x720");
    constexpr Range sides{16, largestImageSide};
    return {wholeNumberWithin(parts[0], sides), wholeNumberWithin(parts[1], sides)};
}

/// What the options say of the picture, read before any long work starts.
struct Shot {
    Eigen::Vector2i size;
    int view;
    DisplayOptions display;
    std::optional<Vec2> lookAt;
    std::optional<Vec2> standAt;
    std::optional<float> distance;
    std::optional<float> yaw;
    std::optional<float> pitch;
    std::optional<Bookmark> bookmark = {};
};

Camera cameraFor(Shot shot, const Scene& scene) {
    const Heightfield& terrain = *scene.terrain;
    for (std::optional<Vec2>* place : {&shot.lookAt, &shot.standAt}) {
        if (*place) {
            **place -= terrain.datumPlace().cast<float>();
        }
    }
    const Bounds bounds = boundsOfArea(scene);
    Vec3 target = terrain.onGround(shot.lookAt.value_or(onMap(bounds.center())));
    target.y() = std::isnan(target.y()) ? bounds.center().y() : target.y();

    Camera camera;
    camera.setViewport(shot.size.x(), shot.size.y());
    if (shot.bookmark) {
        goToBookmark(camera, *shot.bookmark, terrain);
        return camera;
    }
    if (shot.standAt) {
        camera.viewFromGround(terrain, *shot.standAt, target);
    } else {
        camera.viewFromAir(bounds);
    }
    const float yaw = shot.yaw ? radians(*shot.yaw) : camera.yaw();
    const float pitch = shot.pitch ? radians(*shot.pitch) : camera.pitch();
    camera.orbit(camera.eye(), yaw - camera.yaw(), pitch - camera.pitch());
    if (shot.standAt) {
        return camera;
    }
    camera.frame(bounds);
    if (shot.lookAt || shot.distance) {
        camera.lookAt(target, shot.distance.value_or(camera.distance() / 4), yaw, pitch);
    }
    return camera;
}

Overlay overlayOfLastStage(const Evaluation& evaluation, int view) {
    if (evaluation.stages.empty()) {
        return {};
    }
    const std::size_t stage = evaluation.stages.size() - 1;
    Texts views;
    for (const Phrase& name : evaluation.views(stage)) {
        views.push_back(std::to_string(views.size()) + " (" + name.english() + ")");
    }
    if (view >= std::ssize(views)) {
        throw Error("--view: " + evaluation.recipe.stages[stage].id + " has no view " +
                    std::to_string(view) + "; it has " + joined(views, ", "));
    }
    return evaluation.draw(stage, view);
}

const Bookmark& bookmarkNamed(const Project& project, const std::string& name) {
    const auto found = std::ranges::find(project.bookmarks, name, &Bookmark::name);
    if (found == project.bookmarks.end()) {
        Texts names(project.bookmarks.size());
        std::ranges::transform(project.bookmarks, names.begin(),
                               [](const Bookmark& each) { return inQuotes(each.name); });
        throw Error("--bookmark: the project has no bookmark " + inQuotes(name) + "; it has " +
                    (names.empty() ? "none" : joined(names, ", ")));
    }
    return *found;
}

class RenderCommand : public Command {
public:
    std::string name() const override { return "render"; }
    std::string help() const override { return "Save the viewport's picture of one stage"; }

    std::vector<Option> options() override {
        std::vector<Option> all = task_.options();
        all.insert(all.begin(), {"-o,--output", "FILE.png", "The picture", &output_, true});
        const std::vector<Option> picture{
            {"--stage", "[LAYER/]ID", "The stage to show. Default: the rocks of every layer",
             &stage_},
            {"--view", "N", "Another picture of that stage, such as one step of a cut", &view_},
            {"--area", "X0,Z0,X1,Z1",
             "Dresses and shows only these metres of the world. Default: the project's area",
             &area_},
            {"--size", "WxH", "Pixels. Default: 1280x720", &size_},
            {"--bookmark", "NAME", "Takes the camera and the sun of one of the project's bookmarks",
             &bookmark_},
            {"--look-at", "X,Z",
             "The ground in the picture's middle, in metres from the first sample", &lookAt_},
            {"--distance", "M", "From the camera to that point", &distance_},
            {"--yaw", "DEGREES", "0 looks to the top of the heightmap and 90 to its right", &yaw_},
            {"--pitch", "DEGREES", "0 looks level and 90 straight down", &pitch_},
            {"--stand-at", "X,Z", "Looks from eye height above this point", &standAt_},
            {"--sun", "YAW,ELEVATION", "Where the sun stands, in degrees", &sun_},
            {"--clay", "", "Leaves out the rocks' materials and the ground's colour map", &clay_}};
        for (const Option& option : picture) {
            all.emplace_back(option).group = "Picture";
        }
        return all;
    }

    void run() override {
        if (standAt_ && distance_) {
            throw UsageError("--stand-at and --distance both place the camera; give one");
        }
        if (bookmark_ && (lookAt_ || standAt_ || distance_ || yaw_ || pitch_)) {
            throw UsageError("--bookmark places the camera, so no other option may");
        }
        const Path output = pathArgument("-o", output_.value_or(""));
        if (lowerCase(pathText(output.extension())) != ".png") {
            throw Error(pathText(output) + ": the extension must be .png");
        }
        Shot shot = readShot();
        Input input = task_.read();
        input.area = area_ ? parseOption("--area", *area_, parseWorkArea) : input.project.area;
        if (bookmark_) {
            shot.bookmark = bookmarkNamed(input.project, *bookmark_);
            shot.display.sun = sun_ ? shot.display.sun : shot.bookmark->sun;
        }
        const HeadlessContext context;
        Renderer renderer;
        const auto add = [&](FileBatch& batch, const Project&, const Dressing& dressing,
                             const SourceFiles&) {
            const Scene& scene = dressing.scene();
            Overlay overlay = overlayOfLastStage(dressing.layers().back().evaluation, shot.view);
            if (!stage_ && shot.view == 0 && !dressing.rocks()->empty()) {
                overlay.rocks = dressing.rocks();
            }
            renderer.setScenery(Scenery::of(scene));
            renderer.setTerrain(scene.terrain);
            renderer.setLibrary(scene.library);
            renderer.setOverlay(std::make_shared<Overlay>(std::move(overlay)));
            renderer.setOptions(shot.display);
            batch.add(output, encodePng(renderImage(renderer, cameraFor(shot, scene)).image));
            return std::vector<ExportedFile>();
        };
        task_.run(input, BakeOutputs{{output}, add, stage_});
    }

private:
    Shot readShot() const {
        DisplayOptions display{.quality = RenderQuality::Best, .textures = clay_ != "true"};
        if (const auto sun = readPair("--sun", sun_, bearingLimits, {lowestSun, 90})) {
            display.sun = {sun->x(), sun->y()};
        }
        const auto parseView = [](std::string_view text) {
            return wholeNumberWithin(text, {0, std::numeric_limits<int>::max()});
        };
        return {readIfGiven("--size", size_, parseImageSize).value_or(Eigen::Vector2i(1280, 720)),
                readIfGiven("--view", view_, parseView).value_or(0),
                display,
                readPair("--look-at", lookAt_, placeLimits, placeLimits),
                readPair("--stand-at", standAt_, placeLimits, placeLimits),
                readNumber("--distance", distance_, {0.1, placeLimits.high}),
                readNumber("--yaw", yaw_, bearingLimits),
                readNumber("--pitch", pitch_, {-90, 90})};
    }

    BakeTask task_;
    Text output_;
    Text stage_;
    Text view_;
    Text area_;
    Text size_;
    Text bookmark_;
    Text lookAt_;
    Text standAt_;
    Text distance_;
    Text yaw_;
    Text pitch_;
    Text sun_;
    Text clay_;
};

} // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace scarp::cli
