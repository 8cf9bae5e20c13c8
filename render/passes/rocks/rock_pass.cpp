#include "render/passes/rocks/rock_pass.h"

#include "render/passes/rocks/rock_model.h"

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
        const QImage image = std::exchange(model.texture, {});
        geometry.setVertices<Vertex>(vertices);
        gl::Geometry::floats(0, 3, sizeof(Vertex), offsetof(Vertex, position));
        gl::Geometry::floats(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
        gl::Geometry::floats(2, 2, sizeof(Vertex), offsetof(Vertex, uv));
        gl::Geometry::floats(7, 3, sizeof(Vertex), offsetof(Vertex, colour));
        geometry.setIndices(indices);
        if (!image.isNull()) {
            texture = std::make_unique<gl::Texture>(gl::Texture::Format::Colour,
                                                    gl::Texture::Filter::Tiled, image.width(),
                                                    image.height(), image.constBits());
        }
        budget.noteUpload(std::span(vertices).size_bytes() + std::span(indices).size_bytes() +
                          image.sizeInBytes());
    }

    gl::Geometry geometry;
    std::unique_ptr<gl::Texture> texture;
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

void RockPass::draw(const View& view, FrameBudget& budget, FrameStatistics& statistics) {
    if (!shown_) {
        return;
    }
    gl::Program& program = view.isFromSun() ? shadow_ : surface_;
    view.apply(program);
    program.set("byPrefab", shown_->style == RockStyle::ByPrefab);
    for (const auto& [prefab, level, instances, count] : batchesIn(view, budget)) {
        const RockLevels& detail = shown_->models[prefab]->detail;
        const Resident& resident = *residents_.at(shown_->models[prefab]);
        const Colour colour = colourOfPrefab(static_cast<int>(prefab));
        const bool isTextured = resident.texture && shown_->isTextured;
        program.set("prefabColour", Vec3(Vec3(colour.red, colour.green, colour.blue) / 255));
        program.set("isTextured", isTextured);
        program.set("isPainted",
                    shown_->isTextured && !shown_->models[prefab]->prefab->mesh.colours.empty());
        program.set("colours", isTextured ? *resident.texture : blank_);
        program.set("isFlatShaded", level > 0 && detail.isFaceted);
        (detail.isSolid ? glEnable : glDisable)(GL_CULL_FACE);
        resident.geometry.bind();
        readInstancesFrom(*instances);
        const RockLevels::Level& range = detail.levels[level];
        glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(range.indexCount),
                                GL_UNSIGNED_INT,
                                std::bit_cast<const void*>(range.firstIndex * sizeof(unsigned)),
                                static_cast<GLsizei>(count));
        ++statistics.drawCalls;
        statistics.triangles += count * range.indexCount / 3;
        statistics.rocks += view.isFromSun() ? 0 : count;
    }
    glDisable(GL_CULL_FACE);
}

} // namespace scarp
