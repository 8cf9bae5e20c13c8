#include "ui/thumbnails/facet_image.h"

#include <cmath>

namespace scarp::ui {

Mat3 viewAxes(const Vec3& towardsEye) {
    const Vec3 right = Vec3::UnitY().cross(towardsEye).normalized();
    Mat3 axes;
    axes << right, right.cross(towardsEye), towardsEye;
    return axes;
}

FacetImage::FacetImage(const std::vector<Facet>& facets, const Vec3& centre, const Vec3& towardsEye,
                       float width, const QSize& size)
    : size_(size), centre_(centre), axes_(viewAxes(towardsEye)),
      scale_(static_cast<float>(size.width()) / width),
      pixels_(static_cast<std::size_t>(size.width()) * size.height()) {
    for (const Facet& facet : facets) {
        fill(facet);
    }
}

void FacetImage::fill(const Facet& facet) {
    const Vec3 a = project(facet.corners[0]);
    const Vec3 b = project(facet.corners[1]);
    const Vec3 c = project(facet.corners[2]);
    const auto side = [](const Vec3& from, const Vec3& to, float x, float y) {
        return (to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x());
    };
    const float area = side(a, b, c.x(), c.y());
    if (!std::isnormal(area)) { // Also a hole in the terrain.
        return;
    }
    const Vec3 low = a.cwiseMin(b).cwiseMin(c);
    const Vec3 high = a.cwiseMax(b).cwiseMax(c);
    const int lastX = std::min(pixelOf(high.x()), size_.width() - 1);
    const int lastY = std::min(pixelOf(high.y()), size_.height() - 1);
    for (int y = std::max(pixelOf(low.y()), 0); y <= lastY; ++y) {
        for (int x = std::max(pixelOf(low.x()), 0); x <= lastX; ++x) {
            const float u = side(b, c, x + 0.5F, y + 0.5F) / area;
            const float v = side(c, a, x + 0.5F, y + 0.5F) / area;
            const float nearness = u * a.z() + v * b.z() + (1 - u - v) * c.z();
            Pixel& pixel = pixels_[y * size_.width() + x];
            if (std::min({u, v, 1 - u - v}) > -1e-4F && nearness > pixel.nearness) {
                pixel = {nearness, &facet};
            }
        }
    }
}

QImage shade(const FacetImage& seen, const FacetImage& lit, const Vec3& sun, const QSize& size,
             const QColor& background) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(background);
    const int gap = std::max(size.width() / 70, 1);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const auto [nearness, facet] = seen.at(x, y);
            if (facet == nullptr) {
                continue;
            }
            const auto& [a, b, c] = facet->corners;
            const Vec3 normal = (b - a).cross(c - a).normalized();
            const float sunlight = lit.sees(seen.pointAt(x, y), 3) ? normal.dot(sun) : 0;
            // A pixel that lies deeper than its neighbours is in a crevice.
            const float depth = seen.at(x - gap, y).nearness / 4 +
                                seen.at(x + gap, y).nearness / 4 +
                                seen.at(x, y - gap).nearness / 4 + seen.at(x, y + gap).nearness / 4;
            const float open = 1 - std::clamp(0.4F * (depth - nearness) / gap, 0.0F, 0.5F);
            const float light =
                open * (0.44F + 0.1F * normal.y() + 0.6F * std::max(sunlight, 0.0F));
            const Eigen::Vector3i colour = (light * facet->colour).cwiseMin(255).cast<int>();
            image.setPixel(x, y, qRgb(colour.x(), colour.y(), colour.z()));
        }
    }
    return image;
}

} // namespace scarp::ui
