#pragma once

#include "core/base/path_text.h"

#include <optional>

namespace scarp {

/// Differs once a file has been changed or replaced.
struct FileStamp {
    Path file;
    std::uintmax_t size;
    std::filesystem::file_time_type time;

    bool operator==(const FileStamp&) const = default;
};

inline FileStamp stampOf(const Path& file) {
    std::error_code ignored;
    return {file, std::filesystem::file_size(file, ignored),
            std::filesystem::last_write_time(file, ignored)};
}

/// The last thing loaded. A load that throws leaves it in place.
template <class Key, class Loaded>
class LastLoaded {
public:
    template <class Load>
    const Loaded& get(Key key, const Load& load) {
        if (key_ != key) {
            loaded_ = load();
            key_ = std::move(key);
        }
        return loaded_;
    }

private:
    std::optional<Key> key_;
    Loaded loaded_;
};

} // namespace scarp
