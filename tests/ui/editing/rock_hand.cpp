#include "tests/ui/editing/rock_hand.h"

#include "core/inspect/rock_ray.h"
#include "ui/editing/select_tool.h"

#include <QInputDialog>

namespace scarp::test {

std::vector<Placement> RockHand::rocks() const {
    if (!eventually(
            [this] { return !bench_.result().isBusy() && !bench_.find<Editing>().isBusy(); })) {
        qFatal("The rocks do not come.");
    }
    return bench_.result().evaluation().rocks();
}

std::optional<Placement> RockHand::rock(Hash id) const {
    const std::vector<Placement> all = rocks();
    const Placement* found = findRock(all, id);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

Vec3 RockHand::centreOf(const Placement& rock) const {
    return boxOf(editor().library(), rock).centre;
}

QPoint RockHand::pixelOf(const Vec3& point) const {
    const Vec2 pixel = view().camera().pixelOf(point).value_or(Vec2(-1, -1));
    return {qRound(pixel.x()), qRound(pixel.y())};
}

std::vector<std::pair<Placement, QPoint>> RockHand::targets(std::size_t count, const Vec3& near,
                                                            float apart) const {
    std::vector<Placement> all = rocks();
    std::ranges::sort(all, {},
                      [&](const Placement& rock) { return (rock.position - near).norm(); });
    std::vector<std::pair<Placement, QPoint>> found;
    for (const Placement& rock : all) {
        const QPoint pixel = pixelOf(centreOf(rock));
        const Ray ray = view().camera().rayThrough(Vec2(pixel.x(), pixel.y()));
        const bool isApart = std::ranges::all_of(found, [&](const auto& other) {
            return (centreOf(other.first) - centreOf(rock)).norm() >= apart;
        });
        if (isApart && view().rect().contains(pixel) &&
            editor().project().edits.find(rock.id) == nullptr &&
            rockAlong(editor().scene(), all, ray.origin, ray.direction) == &rock) {
            found.emplace_back(rock, pixel);
        }
        if (found.size() == count) {
            return found;
        }
    }
    qFatal("Too few rocks are in view.");
}

QPoint RockHand::gripPixel(const Grip& grip) const {
    const Gizmo gizmo = dynamic_cast<const SelectTool&>(*view().tool()).gizmo().value();
    QPolygonF outline = gizmo.outlineOf(grip, view().camera());
    std::reverse(outline.begin(), outline.end()); // An arrow is gripped by its tip.
    for (const QPointF& point : outline) {
        const QPoint pixel = point.toPoint();
        if (gizmo.gripAt(Vec2(pixel.x(), pixel.y()), view().camera()) == grip) {
            return pixel;
        }
    }
    qFatal("That handle cannot be gripped.");
}

void RockHand::clickWith(const QPoint& pixel, Qt::KeyboardModifiers modifiers) const {
    HeldButton(view(), pixel, Qt::LeftButton, modifiers).release();
}

void RockHand::makeAssembly(const QString& name) const {
    QTest::keyClick(&view(), Qt::Key_G, Qt::ControlModifier);
    auto* dialog = bench_.dialog<QInputDialog>();
    QVERIFY(dialog != nullptr);
    dialog->setTextValue(name);
    dialog->accept();
}

} // namespace scarp::test
