#pragma once

#include "render/gl/program.h"
#include "render/streaming/background_cache.h"
#include "render/streaming/decoded_map.h"

namespace scarp {

/// The terrain's own colour map, as a texture.
class GroundColours {
public:
    /// Takes null for none. Returns whether texture() has changed.
    bool update(const EncodedImage& image, FrameBudget& budget);

    bool isComplete() const { return decoding_.isCurrent(); }

    /// Or null.
    const gl::Texture* texture() const { return texture_.get(); }

private:
    struct Decoding {
        Decoding(const std::pair<EncodedImage, int>& inputs, const Decoding* /*last*/,
                 const CancelFlag& /*cancel*/)
            : map(std::make_unique<DecodedMap>(*inputs.first, inputs.second)) {}

        std::unique_ptr<DecodedMap> map;
    };

    BackgroundCache<Decoding, std::pair<EncodedImage, int>> decoding_;
    std::shared_ptr<const Decoding> uploaded_;
    std::unique_ptr<gl::Texture> texture_;
};

} // namespace scarp
