#include "core/builtin/convex.h"

#include <algorithm>
#include <limits>

namespace scarp {
namespace {

struct CutEdge {
    Vec3 from;
    Vec3 to;
};

Convex::Face loopOf(const std::vector<CutEdge>& edges) {
    Convex::Face loop;
    for (auto edge = edges.begin(); edge != edges.end() && loop.size() < edges.size();) {
        loop.push_back(edge->from);
        edge = std::ranges::find(edges, edge->to, &CutEdge::from);
    }
    return loop;
}

/// Moves a plane inwards until it grazes no corner, where it would leave needles for faces.
float clearOfCorners(const std::vector<Convex::Face>& faces, const Vec3& normal, float limit,
                     float clearance) {
    const auto grazes = [&](const Convex::Face& face) {
        return std::ranges::any_of(face, [&](const Vec3& corner) {
            return std::abs(corner.dot(normal) - limit) < clearance;
        });
    };
    while (std::ranges::any_of(faces, grazes)) {
        limit -= clearance;
    }
    return limit;
}

} // namespace

Convex::Convex(const Bounds& box) {
    for (int axis = 0; axis < 3; ++axis) {
        const int first = 1 << (axis + 1) % 3;
        const int second = 1 << (axis + 2) % 3;
        Face low;
        Face high;
        for (const int corner : {0, first, first + second, second}) {
            low.insert(low.begin(), box.corner(static_cast<Bounds::CornerType>(corner)));
            high.push_back(box.corner(static_cast<Bounds::CornerType>(corner + (1 << axis))));
        }
        faces_.push_back(low);
        faces_.push_back(high);
    }
}

Bounds Convex::bounds() const {
    Bounds box;
    for (const Face& face : faces_) {
        for (const Vec3& corner : face) {
            box.extend(corner);
        }
    }
    return box;
}

float Convex::reach(const Vec3& direction) const {
    float farthest = std::numeric_limits<float>::lowest();
    for (const Face& face : faces_) {
        for (const Vec3& corner : face) {
            farthest = std::max(farthest, corner.dot(direction));
        }
    }
    return farthest;
}

void Convex::slice(const Vec3& normal, float limit) {
    const float thickness = reach(normal) + reach(-normal);
    limit = clearOfCorners(faces_, normal, limit, 0.004F * thickness);
    const auto above = [&](const Vec3& point) { return point.dot(normal) - limit; };
    // Always from the kept end, so that both faces of an edge get the same point.
    const auto crossing = [&](const Vec3& kept, const Vec3& lost) -> Vec3 {
        return kept + (lost - kept) * (above(kept) / (above(kept) - above(lost)));
    };

    std::vector<Face> faces;
    std::vector<CutEdge> rim;
    for (const Face& face : faces_) {
        Face rest;
        CutEdge cut{Vec3::Zero(), Vec3::Zero()};
        for (std::size_t index = 0; index < face.size(); ++index) {
            const Vec3& corner = face[index];
            const Vec3& next = face[(index + 1) % face.size()];
            if (above(corner) < 0) {
                rest.push_back(corner);
                if (above(next) > 0) {
                    rest.push_back(cut.to = crossing(corner, next));
                }
            } else if (above(next) < 0) {
                rest.push_back(cut.from = crossing(next, corner));
            }
        }
        if (cut.from != cut.to) {
            rim.push_back(cut);
        }
        if (!rest.empty()) {
            faces.push_back(std::move(rest));
        }
    }
    if (!rim.empty()) {
        faces.push_back(loopOf(rim));
    }
    faces_ = std::move(faces);
}

void Convex::transform(const Eigen::Affine3f& change) {
    for (Face& face : faces_) {
        for (Vec3& corner : face) {
            corner = change * corner;
        }
    }
}

} // namespace scarp
