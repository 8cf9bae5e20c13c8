#include "ui/sketch/sketch.h"

#include <QPainter>

#include <cmath>
#include <limits>
#include <map>

namespace scarp::ui {
namespace {

struct Facet {
    std::array<Vec3, 3> corners;
    Vec3 colour; ///< sRGB, 0 to 255.
};

Vec3 channelsOf(Colour colour) {
    return Eigen::Vector3i(colour.red, colour.green, colour.blue).cast<float>();
}

/// Which facet is nearest at each pixel, seen from one direction.
class FacetImage {
public:
    FacetImage(const std::vector<Facet>& facets, const Vec3& centre, const Vec3& towardsEye,
               float width, const QSize& size)
        : size_(size), centre_(centre), scale_(static_cast<float>(size.width()) / width),
          pixels_(static_cast<std::size_t>(size.width()) * size.height()) {
        const Vec3 right = Vec3::UnitY().cross(towardsEye).normalized();
        axes_ << right, right.cross(towardsEye), towardsEye;
        for (const Facet& facet : facets) {
            fill(facet);
        }
    }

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

    void fill(const Facet& facet) {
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

    QSize size_;
    Vec3 centre_;
    Mat3 axes_; ///< Right, down and towards the eye.
    float scale_;
    std::vector<Pixel> pixels_;
};

bool isInShot(const Shot& shot, const Vec3& point) {
    return (onMap(point) - onMap(shot.centre)).cwiseAbs().maxCoeff() < 0.8F * shot.width;
}

void addGround(std::vector<Facet>& facets, const Heightfield& terrain, const Overlay& overlay,
               const Shot& shot) {
    const Vec2 reach = Vec2::Constant(0.8F * shot.width);
    const Cell first = terrain.cellAt(onMap(shot.centre) - reach);
    const Cell last = terrain.cellAt(onMap(shot.centre) + reach);
    const int stride = 1 + static_cast<int>(shot.width / terrain.cellSize() / 80);
    std::map<std::pair<int, int>, Colour> paint;
    for (const auto& [cell, colour] : overlay.cells) {
        if (cell.column >= first.column && cell.column <= last.column && cell.row >= first.row &&
            cell.row <= last.row) {
            paint[{cell.column / stride, cell.row / stride}] = colour;
        }
    }
    const auto corner = [&](int column, int row) {
        return terrain.onGround(Vec2(column, row) * stride * terrain.cellSize());
    };
    for (int row = first.row / stride; row <= last.row / stride; ++row) {
        for (int column = first.column / stride; column <= last.column / stride; ++column) {
            const Vec3 near = corner(column, row);
            const Vec3 far = corner(column + 1, row + 1);
            const float rise = terrain.groundAt(onMap(near + far) / 2).gradient.norm();
            Vec3 colour(128, 146, 84);
            colour += std::clamp(2 * rise - 0.7F, 0.0F, 1.0F) * (Vec3(124, 100, 78) - colour);
            if (const auto found = paint.find({column, row}); found != paint.end()) {
                colour += found->second.alpha / 255.0F * (channelsOf(found->second) - colour);
            }
            facets.push_back({{near, corner(column, row + 1), far}, colour});
            facets.push_back({{near, far, corner(column + 1, row)}, colour});
        }
    }
}

void addRockFacets(std::vector<Facet>& facets, const Library& library, const Overlay& overlay,
                   const Shot& shot) {
    constexpr std::size_t mostFacets = 1500000; // Scanned rocks can have millions each.
    for (const Placement& rock : *overlay.rocks) {
        const Mesh& mesh = library.at(rock.prefab)->mesh;
        if (!isInShot(shot, rock.position) || facets.size() + mesh.triangles.size() > mostFacets) {
            continue;
        }
        const Vec3 colour = overlay.rockStyle == RockStyle::ByPrefab
                                ? channelsOf(colourOfPrefab(rock.prefab))
                                : Vec3(Vec3(222, 206, 184) * (0.84F + 0.02F * (rock.id % 9)));
        for (const auto& [a, b, c] : mesh.triangles) {
            const auto& points = mesh.positions;
            facets.push_back(
                {{rock.place(points[a]), rock.place(points[b]), rock.place(points[c])}, colour});
        }
    }
}

QImage shade(const FacetImage& seen, const FacetImage& lit, const Vec3& sun, const QSize& size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(QColor(150, 172, 202));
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

void drawLines(QImage& image, const FacetImage& seen, const Overlay& overlay, const Shot& shot) {
    QPainter painter(&image);
    const auto draw = [&](const Vec3& from, const Vec3& to, Colour colour, float width) {
        if (isInShot(shot, from) && seen.sees((from + to) / 2, image.width() / 12.0F)) {
            const Vec3 start = seen.project(from);
            const Vec3 end = seen.project(to);
            painter.setPen(
                QPen(QColor(colour.red, colour.green, colour.blue, colour.alpha), width));
            painter.drawLine(QPointF(start.x(), start.y()), QPointF(end.x(), end.y()));
        }
    };
    for (const Overlay::Line& line : overlay.lines) {
        draw(line.from, line.to, line.colour, 1.5F * line.width);
    }
    const std::array<Vec3, 4> front{Vec3(-1, -1, 1), {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}};
    for (const auto& [box, colour] : overlay.boxes) {
        for (std::size_t index = 0; index < front.size(); ++index) {
            draw(box.pointAt(front[index]), box.pointAt(front[(index + 1) % 4]), colour, 3);
        }
    }
}

/// Not so where the other wall of a gorge would stand in the way.
bool isOpenTowards(const Heightfield& terrain, const Vec2& place, const Vec2& way) {
    const Vec2 aside(-way.y() / 2, way.x() / 2);
    const auto isLower = [&](const Vec2& offset) {
        return terrain.heightAt(place + offset) < terrain.heightAt(place);
    };
    return isLower(way / 2) && isLower(way) && isLower(way + aside) && isLower(way - aside);
}

} // namespace

Shot shotOfCliff(const Heightfield& terrain, float width) {
    constexpr int tries = 48;
    const Vec2 extent = Vec2(terrain.columns() - 1, terrain.rows() - 1) * terrain.cellSize();
    Shot best{{extent.x() / 2, terrain.bounds().center().y(), extent.y() / 2}, {0, 1}, width};
    float most = 0;
    for (int row = tries / 6; row <= tries - tries / 6; ++row) {
        for (int column = tries / 6; column <= tries - tries / 6; ++column) {
            const Vec2 place = extent.cwiseProduct(Vec2(column, row)) / tries;
            const auto drop = [&](const Vec2& way) {
                return terrain.heightAt(place - way * width / 4) -
                       terrain.heightAt(place + way * width / 4);
            };
            const Vec2 fall(drop(Vec2::UnitX()), drop(Vec2::UnitY()));
            const float misfit = std::abs(fall.norm() / width - 0.4F);
            const float steepness = terrain.groundAt(place).gradient.dot(-fall.normalized());
            if (const float merit = std::min(steepness, 2.5F) / (0.1F + misfit);
                merit > most && isOpenTowards(terrain, place, fall.normalized() * width)) {
                most = merit;
                best = {terrain.onGround(place), fall.normalized(), width};
            }
        }
    }
    return best;
}

QImage sketch(const Scene& scene, const Overlay& overlay, const Shot& shot, const QSize& size) {
    std::vector<Facet> facets;
    addGround(facets, *scene.terrain, overlay, shot);
    if (overlay.rocks) {
        addRockFacets(facets, *scene.library, overlay, shot);
    }
    const Vec3 out(shot.outwards.x(), 0, shot.outwards.y());
    const Vec3 eye = (out + 0.42F * Vec3::UnitY()).normalized();
    const Vec3 sun = (0.8F * out + Vec3::UnitY() + 0.7F * out.cross(Vec3::UnitY())).normalized();
    const QSize fine = 2 * size;
    const FacetImage seen(facets, shot.centre, eye, shot.width, fine);
    const FacetImage lit(facets, shot.centre, sun, 1.6F * shot.width, {fine.width(), fine.width()});
    QImage image = shade(seen, lit, sun, fine);
    drawLines(image, seen, overlay, shot);
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace scarp::ui
