#include "render/passes/rocks/rock_pass.h"

#include "render/passes/rocks/rock_model.h"
#include "render/streaming/decoded_map.h"

#include <epoxy/gl.h>

#include <bit>

namespace scarp {
namespace {

/// By prefab, and then by level of detail.
using SortedInstances = std::vector<std::vector<std::vector<RockInstance>>>;

SortedInstances instancesIn(const View& view, const RockField& field) {
    SortedInstances sorted;
    for (const auto& model : field.models) {
        sorted.emplace_back(model ? model->detail.levels.size() : 0);
    }
    for (const auto& square : field.squares) {
        if (!square || !view.sees(square->bounds.center(), square->bounds.sizes() / 2)) {
            continue;
        }
        const float least = view.leastRadiusAt(square->bounds.exteriorDistance(view.origin()));
        for (const FieldRock& rock : square->rocks) {
            if (rock.radius <= least) {
                break;
            }
            const float distance = (rock.centre - view.origin()).norm() - rock.radius;
            if (rock.radius > view.leastRadiusAt(distance) &&
                view.sees(rock.centre, Vec3::Constant(rock.radius))) {
                const std::size_t level = field.models[rock.prefab]->detail.levelWithin(
                    view.toleranceAt(distance) / rock.instance.scale.maxCoeff());
                sorted[rock.prefab][level].push_back(rock.instance);
            }
        }
    }
    return sorted;
}

void readInstancesFrom(const gl::Buffer& buffer) {
    buffer.bind();
    constexpr auto step = gl::Geometry::Step::PerInstance;
    gl::Geometry::floats(3, 3, sizeof(RockInstance), offsetof(RockInstance, position), step);
    gl::Geometry::floats(4, 4, sizeof(RockInstance), offsetof(RockInstance, rotation), step);
    gl::Geometry::floats(5, 4, sizeof(RockInstance), offsetof(RockInstance, scale), step);
    gl::Geometry::colour(6, sizeof(RockInstance), offsetof(RockInstance, tint), step);
}

} // namespace

struct RockPass::Resident {
    Resident(RockModel& model, FrameBudget& budget) {
        using Vertex = RockModel::Vertex;
        const std::vector<Vertex> vertices = std::exchange(model.vertices, {});
        const std::vector<unsigned> indices = std::exchange(model.detail.indices, {});

        geometry.setVertices<Vertex>(vertices);
        gl::Geometry::floats(0, 3, sizeof(Vertex), offsetof(Vertex, position));
        gl::Geometry::floats(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
        gl::Geometry::floats(2, 2, sizeof(Vertex), offsetof(Vertex, uv));
        gl::Geometry::floats(7, 3, sizeof(Vertex), offsetof(Vertex, colour));
        geometry.setIndices(indices);
        budget.noteUpload(std::span(vertices).size_bytes() + std::span(indices).size_bytes());
    }

    gl::Geometry geometry;
};

RockPass::RockPass() : blank_(gl::Texture::Format::Colour, gl::Texture::Filter::Nearest, 1, 1) {}

RockPass::~RockPass() = default;

bool RockPass::uploadModels(const RockField& field, FrameBudget& budget) {
    for (const auto& model : field.models) {
        if (model && !residents_.contains(model)) {
            if (!budget.mayUpload()) {
                return false;
            }
            residents_.emplace(model, std::make_unique<Resident>(*model, budget));
        }
    }
    for (const auto& [image, map] : field.maps) {
        if (!textures_.contains(map)) {
            if (!budget.mayUpload()) {
                return false;
            }
            textures_.emplace(map, map->upload(budget));
        }
    }
    return true;
}

RockPass::Change RockPass::update(const RockField::Inputs& inputs, FrameBudget& budget) {
    field_.update(budget, inputs);
    Change change = Change::None;
    const auto& latest = field_.latest();
    if (latest != shown_ && uploadModels(*latest, budget)) {
        if (!shown_ || shown_->shapeHash != latest->shapeHash || shown_->models != latest->models) {
            change = Change::Shapes;
        } else if (shown_->style != latest->style || shown_->isTextured != latest->isTextured) {
            change = Change::Looks;
        }
        shown_ = latest;
        std::erase_if(residents_, [&](const auto& entry) {
            return std::ranges::find(shown_->models, entry.first) == shown_->models.end();
        });
        std::erase_if(textures_, [&](const auto& entry) {
            return std::ranges::none_of(shown_->maps,
                                        [&](const auto& map) { return map.second == entry.first; });
        });
    }
    const TiledImage none;
    const bool hasNewCover = cover_.update(shown_ ? shown_->cover : none, budget);
    return hasNewCover ? std::max(change, Change::Looks) : change;
}

void RockPass::forget() {
    field_.forget();
    shown_.reset();
}

std::vector<RockPass::Batch> RockPass::batchesIn(const View& view, FrameBudget& budget) {
    const FrameBudget::Stopwatch stopwatch(budget);
    const SortedInstances sorted = instancesIn(view, *shown_);
    buffers_.age();
    std::vector<Batch> batches;
    for (std::size_t prefab = 0; prefab < sorted.size(); ++prefab) {
        for (std::size_t level = 0; level < sorted[prefab].size(); ++level) {
            const auto bytes = std::as_bytes(std::span(sorted[prefab][level]));
            if (!bytes.empty()) {
                batches.push_back({prefab, level,
                                   &buffers_.bufferOf(hashBytes(bytes), bytes, budget),
                                   sorted[prefab][level].size()});
            }
        }
    }
    return batches;
}

const gl::Texture* RockPass::textureOf(const EncodedImage& image) const {
    return image && shown_->isTextured ? textures_.at(shown_->maps.at(image)).get() : nullptr;
}

gl::Program& RockPass::useMaterial(const Material& material, bool isDraft) {
    const bool hasMaps = !isDraft && (textureOf(material.normalMap) != nullptr ||
                                      textureOf(material.roughnessMap) != nullptr);
    gl::Program& program = hasMaps ? mapped_ : surface_;
    program.use();
    const auto setMap = [&](const char* sampler, const char* flag, const EncodedImage& image) {
        const gl::Texture* texture = textureOf(image);
        program.set(flag, texture != nullptr);
        program.set(sampler, texture != nullptr ? *texture : blank_);
    };
    setMap("colours", "isTextured", material.colourMap);
    if (hasMaps) {
        setMap("normals", "hasNormals", material.normalMap);
        setMap("roughness", "hasRoughness", material.roughnessMap);
    }
    program.set("materialColour",
                material.colour ? Vec3(material.colour->unaryExpr(&srgbFromLinear)) : Vec3::Ones());
    return program;
}

void RockPass::draw(const View& view, bool isDraft, FrameBudget& budget,
                    FrameStatistics& statistics) {
    constexpr std::size_t trianglesBetweenStops = 60'000;
    if (!shown_) {
        return;
    }
    view.apply(surface_);
    view.apply(mapped_);
    view.apply(shadow_);
    std::size_t nextStop = 0;
    for (const Batch& batch : batchesIn(view, budget)) {
        if (statistics.triangles >= nextStop) {
            budget.stopIfCancelled();
            nextStop = statistics.triangles + trianglesBetweenStops;
        }
        const RockModel& model = *shown_->models[batch.prefab];
        const RockLevels::Level& level = model.detail.levels[batch.level];
        const auto drawRange = [&](std::size_t first, std::size_t count) {
            glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                                    std::bit_cast<const void*>(first * sizeof(unsigned)),
                                    static_cast<GLsizei>(batch.count));
            ++statistics.drawCalls;
        };
        (model.detail.isSolid ? glEnable : glDisable)(GL_CULL_FACE);
        residents_.at(shown_->models[batch.prefab])->geometry.bind();
        readInstancesFrom(*batch.instances);
        statistics.triangles += batch.count * level.indexCount / 3;
        if (view.isFromSun()) {
            drawRange(level.firstIndex, level.indexCount);
            continue;
        }
        statistics.rocks += batch.count;
        const Colour colour = colourOfPrefab(static_cast<int>(batch.prefab));
        std::size_t first = level.firstIndex;
        for (std::size_t index = 0; index < level.countOfMaterial.size(); ++index) {
            const Material& material = model.prefab->materials[index];
            const gl::Program& program = useMaterial(material, isDraft);
            program.set("byPrefab", shown_->style == RockStyle::ByPrefab);
            program.set("prefabColour", Vec3(Vec3(colour.red, colour.green, colour.blue) / 255));
            program.set("isPainted", shown_->isTextured &&
                                         (material.colour || !model.prefab->mesh.colours.empty()));
            program.set("isFlatShaded", batch.level > 0 && model.detail.isFaceted);
            drawRange(first, level.countOfMaterial[index]);
            first += level.countOfMaterial[index];
        }
    }
    glDisable(GL_CULL_FACE);
}

} // namespace scarp
