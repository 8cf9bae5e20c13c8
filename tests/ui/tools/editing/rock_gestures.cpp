#include "tests/ui/tools/editing/rock_gestures.h"

#include "core/analysis/picking.h"
#include "core/placement/rocks.h"
#include "ui/tools/editing/select_tool.h"

#include <QInputDialog>

namespace scarp::test {

std::vector<Placement> RockGestures::rocks() const {
    if (!eventually([this] { return !app_.result().isBusy() && !app_.find<Editing>().isBusy(); })) {
        qFatal("The rocks do not come.");
    }
    return finalRocks(app_.result().evaluation());
}

std::optional<Placement> RockGestures::rock(Hash id) const {
    const std::vector<Placement> all = rocks();
    const Placement* found = findRock(all, id);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

Vec3 RockGestures::centreOf(const Placement& rock) const {
    return boxOf(editor().library(), rock).centre;
}

QPoint RockGestures::pixelOf(const Vec3& point) const {
    const Vec2 pixel = view().camera().pixelOf(point).value_or(Vec2(-1, -1));
    return {qRound(pixel.x()), qRound(pixel.y())};
}

std::vector<std::pair<Placement, QPoint>> RockGestures::targets(std::size_t count, const Vec3& near,
                                                                float apart) const {
    std::vector<Placement> all = rocks();
    std::ranges::sort(all, {},
                      [&](const Placement& rock) { return (rock.position - near).norm(); });
    std::vector<std::pair<Placement, QPoint>> found;
    for (const Placement& rock : all) {
        const QPoint pixel = pixelOf(centreOf(rock));
        const Ray ray = view().camera().rayThrough(Vec2(pixel.x(), pixel.y()));
        const Placement* hit =
            rockAlong(editor().scene(), editor().indexedRocks(), ray.origin, ray.direction);
        const bool isApart = std::ranges::all_of(found, [&](const auto& other) {
            return (centreOf(other.first) - centreOf(rock)).norm() >= apart;
        });
        if (isApart && view().rect().contains(pixel) &&
            editor().project().edits.find(rock.id) == nullptr && hit != nullptr &&
            hit->id == rock.id) {
            found.emplace_back(rock, pixel);
        }
        if (found.size() == count) {
            return found;
        }
    }
    qFatal("Too few rocks are in view.");
}

QPoint RockGestures::gripPixel(const Handle& handle) const {
    const Gizmo gizmo = dynamic_cast<const SelectTool&>(*view().tool()).gizmo().value();
    QPolygonF outline = gizmo.outlineOf(handle, view().camera());
    std::reverse(outline.begin(), outline.end()); // An arrow is gripped by its tip.
    for (const QPointF& point : outline) {
        const QPoint pixel = point.toPoint();
        if (gizmo.handleAt(Vec2(pixel.x(), pixel.y()), view().camera()) == handle) {
            return pixel;
        }
    }
    qFatal("That handle cannot be gripped.");
}

void RockGestures::clickWith(const QPoint& pixel, Qt::KeyboardModifiers modifiers) const {
    HeldButton(view(), pixel, Qt::LeftButton, modifiers).release();
}

void RockGestures::makeAssembly(const QString& name) const {
    QTest::keyClick(&view(), Qt::Key_G, Qt::ControlModifier);
    auto* dialog = app_.dialog<QInputDialog>();
    QVERIFY(dialog != nullptr);
    dialog->setTextValue(name);
    dialog->accept();
}

} // namespace scarp::test
