#include "tests/ui/tools/painting/road_painting.h"

#include "core/model/markup/markup_edits.h"
#include "ui/viewport/viewport.h"

namespace scarp::test {

QPoint pixelOfGround(const WindowFixture& app, const Vec2& place) {
    const Vec3 ground = app.result().shownResult().scene.terrain->onGround(place);
    const Vec2 pixel = app.find<Viewport>().camera().pixelOf(ground).value_or(Vec2(-1, -1));
    return QPointF(pixel.x(), pixel.y()).toPoint();
}

void paintRoad(const WindowFixture& app, const std::vector<Vec2>& places, double width) {
    auto& view = app.find<Viewport>();
    app.trigger("topView");
    app.trigger("roadTool");
    for (const Vec2& place : places) {
        click(view, pixelOfGround(app, place));
    }
    QTest::keyClick(&view, Qt::Key_Return);
    typeInto(app.find("road.width"), QString::number(width));
    app.trigger("lookTool");
}

float gapBesideRoad(const Scene& scene, const std::vector<Placement>& rocks, const Road& road) {
    const Heightfield& terrain = *scene.terrain;
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t index = 1; index < road.points.size(); ++index) {
        const Vec2 from = metresOf(terrain, road.points[index - 1]);
        const Vec2 to = metresOf(terrain, road.points[index]);
        const auto metresTo = [&](const Vec3& point) {
            return (nearestOnLeg(from, to, onMap(point)) - onMap(point)).norm();
        };
        for (const Placement& rock : rocks) {
            const Mesh& mesh = (*scene.library)[rock.prefab]->mesh;
            const Bounds bounds = (*scene.library)[rock.prefab]->shape.bounds();
            const float reach = rock.scale.cwiseProduct(bounds.sizes()).norm() / 2;
            if (metresTo(rock.place(bounds.center())) - reach > nearest) {
                continue;
            }
            for (const Vec3& vertex : mesh.positions) {
                if (const Vec3 point = rock.place(vertex);
                    point.y() > terrain.heightAt(onMap(point))) {
                    nearest = std::min(nearest, metresTo(point));
                }
            }
        }
    }
    return nearest - static_cast<float>(road.width / 2);
}

} // namespace scarp::test
