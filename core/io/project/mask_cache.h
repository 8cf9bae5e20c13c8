#pragma once

#include "core/io/files/source_files.h"
#include "core/io/terrain/mask_file.h"

namespace scarp {

/// Reads masks, each again only once its file has changed, or the ground of a tiled one.
class MaskCache {
public:
    /// Null for an empty path. Throws an Error that names the file and the cause.
    std::shared_ptr<const MaskBitmap> bitmapOf(const Path& file, const MaskReading& reading,
                                               MaskDepth depth, const Heightfield& terrain);

    /// Starts again after a load that failed.
    void forgetUse() { used_.clear(); }

    /// Forgets those that were not asked for since the last call, and returns the others.
    std::vector<LoadedMask> takeUsed();

private:
    using Key = std::tuple<Path, MaskReading, MaskDepth>;

    struct Entry {
        /// Of a tiled mask on part of a world, with no marks. A guess reads all of its tiles.
        CachedLoad<std::optional<TileNumbering>, LoadedMask> guess;
        CachedLoad<std::pair<MaskGround, std::string>, LoadedMask> mask;
    };

    std::map<Key, Entry> entries_;
    std::vector<std::pair<Key, LoadedMask>> used_;
};

} // namespace scarp
