#include "render/rocks/rock_pass.h"

#include "render/rocks/rock_levels.h"

#include <QImage>
#include <epoxy/gl.h>

#include <bit>

namespace scarp {
namespace {

constexpr int largestRockTexture = 2048; ///< Pixels a side.

struct RockVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 2> uv;
};

std::array<float, 3> floatsOf(const Vec3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

/// Null if there is none or it cannot be decoded; the rock is then clay.
std::unique_ptr<gl::Texture> colourTextureOf(const Prefab& prefab) {
    if (prefab.colourTexture.empty() || prefab.mesh.uvs.empty()) {
        return nullptr;
    }
    QImage image = QImage::fromData(QByteArrayView(prefab.colourTexture));
    if (image.isNull()) {
        return nullptr;
    }
    const int side = std::min(largestRockTexture, gl::largestTextureSide());
    image = image
                .scaled(image.size().boundedTo({side, side}), Qt::IgnoreAspectRatio,
                        Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGBA8888)
                .mirrored();
    return std::make_unique<gl::Texture>(gl::Texture::Format::Colour, gl::Texture::Filter::Tiled,
                                         image.width(), image.height(), image.constBits());
}

} // namespace

struct RockPass::Model {
    explicit Model(const Prefab& prefab) : detail(prefab.mesh), texture(colourTextureOf(prefab)) {
        const Mesh& mesh = prefab.mesh;
        std::vector<RockVertex> vertices;
        vertices.reserve(mesh.positions.size());
        for (std::size_t index = 0; index < mesh.positions.size(); ++index) {
            const Vec2 uv = mesh.uvs.empty() ? Vec2::Zero() : mesh.uvs[index];
            vertices.push_back(
                {floatsOf(mesh.positions[index]), floatsOf(mesh.normals[index]), {uv.x(), uv.y()}});
        }
        geometry.setVertices<RockVertex>(vertices);
        gl::Geometry::floats(0, 3, sizeof(RockVertex), offsetof(RockVertex, position));
        gl::Geometry::floats(1, 3, sizeof(RockVertex), offsetof(RockVertex, normal));
        gl::Geometry::floats(2, 2, sizeof(RockVertex), offsetof(RockVertex, uv));
        geometry.setIndices(detail.indices);
        detail.indices = std::vector<unsigned>();
    }

    RockLevels detail;
    std::unique_ptr<gl::Texture> texture;
    gl::Geometry geometry;
};

RockPass::RockPass() : blank_(gl::Texture::Format::Colour, gl::Texture::Filter::Nearest, 1, 1) {}

RockPass::~RockPass() = default;

void RockPass::reset(Library library) {
    library_ = std::move(library);
    std::erase_if(models_, [&](const auto& entry) {
        return std::ranges::find(library_, entry.first) == library_.end();
    });
    rocksOfPrefab_.assign(library_.size(), {});
    bounds_.setEmpty();
}

void RockPass::add(const Placement& rock, Colour tint) {
    const Bounds& box = library_[rock.prefab]->shape.bounds();
    const Vec3 centre = rock.place(box.center());
    const float radius = box.sizes().cwiseProduct(rock.scale).norm() / 2;
    const Quat& turn = rock.rotation;
    const Instance instance{floatsOf(rock.position),
                            {turn.x(), turn.y(), turn.z(), turn.w()},
                            floatsOf(rock.scale),
                            unitFloat(hashOf(rock.id)),
                            tint};
    rocksOfPrefab_[rock.prefab].push_back({centre, radius, rock.scale.maxCoeff(), instance});
    bounds_.extend(Bounds(centre.array() - radius, centre.array() + radius));
}

RockPass::Model& RockPass::modelOf(const std::shared_ptr<const Prefab>& prefab) {
    std::unique_ptr<Model>& model = models_[prefab];
    if (!model) {
        model = std::make_unique<Model>(*prefab);
    }
    return *model;
}

void RockPass::drawInstances(const Model& model, std::size_t level,
                             std::span<const Instance> instances) {
    model.geometry.bind();
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer_.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data(),
                 GL_STREAM_DRAW);
    constexpr auto step = gl::Geometry::Step::PerInstance;
    gl::Geometry::floats(3, 3, sizeof(Instance), offsetof(Instance, position), step);
    gl::Geometry::floats(4, 4, sizeof(Instance), offsetof(Instance, rotation), step);
    gl::Geometry::floats(5, 4, sizeof(Instance), offsetof(Instance, scale), step);
    gl::Geometry::colour(6, sizeof(Instance), offsetof(Instance, tint), step);
    const RockLevels::Level& range = model.detail.levels[level];
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(range.indexCount), GL_UNSIGNED_INT,
                            std::bit_cast<const void*>(range.firstIndex * sizeof(unsigned)),
                            static_cast<GLsizei>(instances.size()));
}

void RockPass::draw(const View& view, RockStyle style, bool textures, FrameStatistics& statistics) {
    gl::Program& program = view.isFromSun() ? shadow_ : surface_;
    view.apply(program);
    const float leastRadius = view.isFromSun() ? 2.5F : 1; // In tolerances.
    program.set("byPrefab", style == RockStyle::ByPrefab);
    for (std::size_t prefab = 0; prefab < rocksOfPrefab_.size(); ++prefab) {
        if (rocksOfPrefab_[prefab].empty()) {
            continue;
        }
        const Model& model = modelOf(library_[prefab]);
        std::vector<std::vector<Instance>> byLevel(model.detail.levels.size());
        for (const Rock& rock : rocksOfPrefab_[prefab]) {
            const float tolerance =
                view.toleranceAt((rock.centre - view.origin()).norm() - rock.radius);
            if (rock.radius > leastRadius * tolerance &&
                view.sees(rock.centre, Vec3::Constant(rock.radius))) {
                byLevel[model.detail.levelWithin(tolerance / rock.largestScale)].push_back(
                    rock.instance);
            }
        }
        const Colour colour = colourOfPrefab(static_cast<int>(prefab));
        const bool isTextured = model.texture && textures && style == RockStyle::Shaded;
        program.set("prefabColour", Vec3(Vec3(colour.red, colour.green, colour.blue) / 255));
        program.set("isTextured", isTextured);
        program.set("colours", isTextured ? *model.texture : blank_);
        (model.detail.isSolid ? glEnable : glDisable)(GL_CULL_FACE);
        for (std::size_t level = 0; level < byLevel.size(); ++level) {
            if (byLevel[level].empty()) {
                continue;
            }
            program.set("isFlatShaded", level > 0 && model.detail.isFaceted);
            drawInstances(model, level, byLevel[level]);
            ++statistics.drawCalls;
            statistics.triangles +=
                byLevel[level].size() * model.detail.levels[level].indexCount / 3;
            statistics.rocks += view.isFromSun() ? 0 : byLevel[level].size();
        }
    }
    glDisable(GL_CULL_FACE);
}

} // namespace scarp
