#include "ui/thumbnails/prefab_thumbnail.h"

#include "core/model/library/assembly.h"
#include "core/placement/matching/oriented_prefab.h"
#include "ui/thumbnails/facet_image.h"

namespace scarp::ui {
namespace {

Vec3 portraitEye() {
    return Vec3(0.5F, 0.42F, 1).normalized();
}

Mat3 standingTurn(const Bearing& bearing) {
    PrefabRules prefabRules;
    prefabRules.up = bearing.up;
    prefabRules.front = bearing.front;
    return uprightOf(prefabRules);
}

/// Small enough that one pixel stands for a triangle's worth of it.
QImage coarseTexture(const EncodedImage& image) {
    const QImage whole = image ? QImage::fromData(QByteArrayView(*image)) : QImage();
    return whole.isNull() ? whole
                          : whole.scaled(128, 128, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Vec3 colourOfTriangle(const Mesh& mesh, const Triangle& triangle, const Material& material,
                      const QImage& texture) {
    const Vec3 paint =
        material.colour.value_or(Vec3::Ones())
            .cwiseProduct(mesh.colours.empty() ? Vec3::Ones() : mesh.colours[triangle[0]])
            .unaryExpr(&srgbFromLinear);
    if (texture.isNull()) {
        return mesh.colours.empty() && !material.colour ? Vec3(222, 206, 184) : Vec3(255 * paint);
    }
    const Vec2 uv =
        mesh.uvs[triangle[0]] / 3 + mesh.uvs[triangle[1]] / 3 + mesh.uvs[triangle[2]] / 3;
    const Vec2 place =
        (uv.array() - uv.array().floor()) * (static_cast<float>(texture.width()) - 1);
    const QRgb texel = texture.pixel(static_cast<int>(place.x()),
                                     texture.height() - 1 - static_cast<int>(place.y()));
    constexpr float brightening = 1.35F; // Scans are dark, and so is the panel.
    return brightening * Eigen::Vector3i(qRed(texel), qGreen(texel), qBlue(texel))
                             .cast<float>()
                             .cwiseProduct(paint);
}

void addFrontArrow(std::vector<Facet>& facets, const Bounds& rock) {
    const float length = 0.4F * rock.sizes().maxCoeff();
    const Vec3 foot(rock.center().x(), rock.min().y(), rock.max().z());
    const auto at = [&](float aside, float out) -> Vec3 {
        return foot + length * Vec3(aside, 0, out);
    };
    const Vec3 blue(110, 190, 255);
    facets.push_back({{at(-0.4F, 0.45F), at(0, 1), at(0.4F, 0.45F)}, blue});
    facets.push_back({{at(-0.13F, 0), at(-0.13F, 0.45F), at(0.13F, 0.45F)}, blue});
    facets.push_back({{at(-0.13F, 0), at(0.13F, 0.45F), at(0.13F, 0)}, blue});
}

Bounds boundsOfFacets(const std::vector<Facet>& facets, const Mat3& turn) {
    Bounds bounds;
    for (const Facet& facet : facets) {
        for (const Vec3& corner : facet.corners) {
            bounds.extend(turn * corner);
        }
    }
    return bounds;
}

} // namespace

QImage prefabThumbnail(const Library& library, int prefab, const Bearing& bearing,
                       const QSize& size) {
    std::vector<Facet> facets;
    std::map<EncodedImage, QImage> textures;
    for (const Placement& part :
         membersOf(library, {0, prefab, Vec3::Zero(), Quat(standingTurn(bearing))})) {
        const Prefab& own = *library[part.prefab];
        const Mesh& mesh = own.mesh;
        for (std::size_t face = 0; face < mesh.triangles.size(); ++face) {
            const Triangle& triangle = mesh.triangles[face];
            const Material& material = own.materials[own.materialOf(face)];
            if (!textures.contains(material.colourMap)) {
                textures[material.colourMap] = coarseTexture(material.colourMap);
            }
            const auto corner = [&](int index) {
                return part.place(mesh.positions[triangle[index]]);
            };
            facets.push_back(
                {{corner(0), corner(1), corner(2)},
                 colourOfTriangle(mesh, triangle, material, textures[material.colourMap])});
        }
    }
    if (bearing.front) {
        addFrontArrow(facets, boundsOfFacets(facets, Mat3::Identity()));
    }
    const Mat3 axes = viewAxes(portraitEye());
    const Bounds seenBounds = boundsOfFacets(facets, axes.transpose());
    const Vec3 centre = axes * seenBounds.center();
    const float aspect = static_cast<float>(size.width()) / static_cast<float>(size.height());
    const float width = 1.06F * std::max(seenBounds.sizes().x(), aspect * seenBounds.sizes().y());
    const Vec3 sun = Vec3(-0.45F, 0.8F, 0.75F).normalized();
    const QSize fine = 2 * size;
    const FacetImage seen(facets, centre, portraitEye(), width, fine);
    const FacetImage lit(facets, centre, sun, 1.6F * width, {fine.width(), fine.width()});
    return shade(seen, lit, sun, fine, Qt::transparent)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Mat3 thumbnailAxes(const Bearing& bearing) {
    return viewAxes(portraitEye()).transpose() * standingTurn(bearing);
}

} // namespace scarp::ui
