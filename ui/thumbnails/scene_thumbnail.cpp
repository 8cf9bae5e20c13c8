#include "ui/thumbnails/scene_thumbnail.h"

#include "ui/thumbnails/facet_image.h"

#include <cmath>
#include <map>

namespace scarp::ui {
namespace {

Vec3 channelsOf(Colour colour) {
    return Eigen::Vector3i(colour.red, colour.green, colour.blue).cast<float>();
}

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
        return terrain.onGround(terrain.placeOfSample(column * stride, row * stride));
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
        const std::optional<Colour> styled = colourOfRock(rock, overlay.rockStyle);
        const Vec3 colour = styled ? channelsOf(*styled)
                                   : Vec3(Vec3(222, 206, 184) * (0.84F + 0.02F * (rock.id % 9)));
        for (const auto& [a, b, c] : mesh.triangles) {
            const auto& points = mesh.positions;
            facets.push_back(
                {{rock.place(points[a]), rock.place(points[b]), rock.place(points[c])}, colour});
        }
    }
}

} // namespace

QImage sceneThumbnail(const Scene& scene, const Overlay& overlay, const Shot& shot,
                      const QSize& size) {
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
    const QImage image = shade(seen, lit, sun, fine, QColor(150, 172, 202));

    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace scarp::ui
