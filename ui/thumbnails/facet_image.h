#pragma once

#include "core/geometry/vec.h"

#include <QImage>

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

namespace scarp::ui {

struct Facet {
    std::array<Vec3, 3> corners;
    Vec3 colour; ///< sRGB, 0 to 255.
};

/// One per column: right, down and towards the eye.
Mat3 viewAxes(const Vec3& towardsEye);

/// Which facet is nearest at each pixel, seen from one direction.
class FacetImage {
public:
    /// `width` is the metres across the picture. The facets must outlive it.
    FacetImage(const std::vector<Facet>& facets, const Vec3& centre, const Vec3& towardsEye,
               float width, const QSize& size);

    struct Pixel {
        float nearness = std::numeric_limits<float>::lowest(); ///< In pixels.
        const Facet* facet = nullptr;
    };

    const Pixel& at(int x, int y) const {
        return pixels_[std::clamp(y, 0, size_.height() - 1) * size_.width() +
                       std::clamp(x, 0, size_.width() - 1)];
    }

    Vec3 project(const Vec3& point) const {
        return scale_ * (axes_.transpose() * (point - centre_)) + middle();
    }

    Vec3 pointAt(int x, int y) const {
        return centre_ + axes_ * (Vec3(x + 0.5F, y + 0.5F, at(x, y).nearness) - middle()) / scale_;
    }

    bool sees(const Vec3& point, float slackInPixels) const {
        const Vec3 seen = project(point);
        return seen.allFinite() &&
               seen.z() + slackInPixels >= at(pixelOf(seen.x()), pixelOf(seen.y())).nearness;
    }

private:
    static int pixelOf(float place) { return static_cast<int>(std::clamp(place, -1.0F, 1e4F)); }
    Vec3 middle() const { return {size_.width() / 2.0F, size_.height() / 2.0F, 0}; }

    void fill(const Facet& facet);

    QSize size_;
    Vec3 centre_;
    Mat3 axes_; ///< Right, down and towards the eye.
    float scale_;
    std::vector<Pixel> pixels_;
};

/// `lit` is the same facets as the sun sees them.
QImage shade(const FacetImage& seen, const FacetImage& lit, const Vec3& sun, const QSize& size,
             const QColor& background);

} // namespace scarp::ui
