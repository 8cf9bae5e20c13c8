#include "core/project/mark_units.h"

#include "core/model/markup/markup_edits.h"

namespace scarp {
namespace {

template <class AnyProject>
auto strokeListsOf(AnyProject& project) {
    std::vector lists{&project.markup.strokes, &project.detail.strokes};
    for (auto& layer : project.layers) {
        lists.push_back(&layer.learning.strokes);
    }
    return lists;
}

/// Each point p goes to start + scale * p. A road's width has always been in metres.
void transformMarks(Project& project, const Eigen::Vector2d& start, const Eigen::Vector2d& scale) {
    const auto moved = [&](std::span<const MapPoint> points) {
        std::vector<MapPoint> result;
        for (const MapPoint& point : points) {
            result.push_back({roundedForMarks(start.x() + scale.x() * point.x),
                              roundedForMarks(start.y() + scale.y() * point.z)});
        }
        return result;
    };
    for (std::vector<BrushStroke>* strokes : strokeListsOf(project)) {
        for (BrushStroke& stroke : *strokes) {
            stroke.width = roundedForMarks(std::min(stroke.width * scale.x(), widestBrush));
            stroke.polyline = Polyline(moved(stroke.polyline.points()));
        }
    }
    for (Road& road : project.markup.roads) {
        road.points = moved(road.points);
    }
    for (Lock& lock : project.locks) {
        lock.outline = Polyline(moved(lock.outline.points()));
    }
}

} // namespace

bool hasMarks(const Project& project) {
    return !project.markup.roads.empty() ||
           std::ranges::any_of(strokeListsOf(project),
                               [](const auto* strokes) { return !strokes->empty(); }) ||
           std::ranges::any_of(project.locks,
                               [](const Lock& lock) { return !lock.outline.points().empty(); });
}

void settleMarksInMetres(Project& project, const Eigen::AlignedBox2d& map) {
    if (std::exchange(project.marksAreShares, false)) {
        transformMarks(project, map.min(), map.sizes());
    }
}

void scaleMarks(Project& project, double factor) {
    if (factor == 1) {
        return;
    }
    if (!project.marksAreShares) {
        transformMarks(project, Eigen::Vector2d::Zero(), Eigen::Vector2d::Constant(factor));
    }
    const auto scale = [factor](std::array<double, 3>& place) {
        place = {factor * place[0], place[1], factor * place[2]};
    };
    for (Bookmark& bookmark : project.bookmarks) {
        scale(bookmark.eye);
    }
    for (Reroll& reroll : project.rerolls) {
        for (Reroll::Ball& ball : reroll.balls) {
            scale(ball.centre);
            ball.radius *= factor;
        }
    }
    if (project.area) {
        for (double& metres : *project.area) {
            metres *= factor;
        }
    }
}

} // namespace scarp
