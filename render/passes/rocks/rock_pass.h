#pragma once

#include "render/passes/rocks/rock_field.h"
#include "render/streaming/background_cache.h"
#include "render/streaming/buffer_cache.h"
#include "render/view/frame_statistics.h"
#include "render/view/view.h"

#include <map>
#include <memory>

namespace scarp {

/// Draws placed rocks, with one instanced call for each prefab and level of detail in view.
class RockPass {
public:
    enum class Change { None, Looks, Shapes };

    RockPass();
    ~RockPass();

    /// Until the new rocks are ready, it keeps the old.
    Change update(const RockField::Inputs& inputs, FrameBudget& budget);

    /// For another map.
    void forget();

    bool isUploading() const { return shown_ != field_.latest() || !cover_.isComplete(); }
    bool isComplete() const { return field_.isCurrent() && !isUploading(); }

    /// Empty without rocks.
    Bounds bounds() const { return shown_ ? shown_->bounds : Bounds(); }

    /// For the terrain to show in place of the rocks that draw() skips.
    const TileSheet& cover() const { return cover_; }
    float coverTexelSize() const { return shown_ ? shown_->cover.texelSize : 1; }

    /// A draft leaves out normal and roughness maps.
    void draw(const View& view, bool isDraft, FrameBudget& budget, FrameStatistics& statistics);

private:
    struct Resident;
    struct Batch {
        std::size_t prefab;
        std::size_t level;
        const gl::Buffer* instances;
        std::size_t count;
    };

    bool uploadModels(const RockField& field, FrameBudget& budget);
    const gl::Texture* textureOf(const EncodedImage& image) const;
    gl::Program& useMaterial(const Material& material, bool isDraft);
    std::vector<Batch> batchesIn(const View& view, FrameBudget& budget);

    gl::Program surface_{"rock.vert", "rock.frag"};
    gl::Program mapped_{"rock.vert", "rock.frag", "HAS_MAPS"};
    gl::Program shadow_{"rock.vert", "shadow.frag"};
    gl::Texture blank_;
    BackgroundCache<RockField, RockField::Inputs> field_;
    std::shared_ptr<const RockField> shown_; ///< Or none. Its models are all resident.
    std::map<std::shared_ptr<RockModel>, std::unique_ptr<Resident>> residents_;
    std::map<std::shared_ptr<DecodedMap>, std::unique_ptr<gl::Texture>>
        textures_; ///< Null if damaged.
    BufferCache buffers_;
    TileSheet cover_;
};

} // namespace scarp
