#pragma once

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/path_text.h"

#include <cstdint>
#include <fstream>
#include <new>
#include <span>
#include <string>
#include <string_view>

namespace scarp {

/// A regular file, read at any offset. It is not mapped into memory: that would crash when another
/// program rewrites it meanwhile. Its Errors give the cause alone; see namingFile.
/// Opening and reading it poll CancelFlag::current().
class InputFile {
public:
    explicit InputFile(const Path& path);

    const Path& path() const { return path_; }
    std::uint64_t size() const { return size_; }

    /// Returns how many bytes there were. It does not poll, so that C libraries can call it.
    std::size_t readSome(std::uint64_t offset, std::span<char> into);
    void readExactly(std::uint64_t offset, std::span<char> into);

    /// The first `count` bytes, or all of a shorter file.
    std::string head(std::size_t count);

    /// Refuses a larger file without reading it.
    std::string readAll(std::uint64_t maxMegabytes);

private:
    Path path_;
    std::ifstream stream_;
    std::uint64_t size_ = 0;
    std::uint64_t position_ = 0;
};

/// In lower case and without the dot.
std::string extensionOf(const Path& file);

std::string_view withoutByteOrderMark(std::string_view text);

/// Text from a file, cut short and made safe to show in a message.
std::string excerpt(std::string_view text);

/// Runs `read`, and puts the file's name in front of any Error from it.
template <class Read>
auto namingFile(const Path& file, const Read& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Error(pathText(file) + ": " + error.what());
    } catch (const std::bad_alloc&) {
        throw Error(Message::tr("%1: there is not enough memory to read it", {pathText(file)}));
    }
}

} // namespace scarp
