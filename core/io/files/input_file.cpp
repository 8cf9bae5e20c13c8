#include "core/io/files/input_file.h"

#include "core/base/cancel.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/source_files.h"

#include <algorithm>

namespace scarp {

InputFile::InputFile(const Path& path) : path_(path) {
    CancelFlag::current().throwIfCancelled();
    SourceRecorder::note(path);
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found) {
        throw Error(Message::tr("no such file"));
    }
    if (error) {
        throw Error(Message::tr("it cannot be opened: %1", {error.message()}));
    }
    if (!is_regular_file(status)) {
        throw Error(is_directory(status) ? Message::tr("it is a folder, not a file")
                                         : Message::tr("it is not a file"));
    }
    size_ = std::filesystem::file_size(path, error);
    stream_.open(path, std::ios::binary);
    if (error || !stream_) {
        throw Error(Message::tr("it cannot be opened; check its permissions"));
    }
    if (size_ == 0) {
        throw Error(Message::tr("the file is empty"));
    }
}

std::size_t InputFile::readSome(std::uint64_t offset, std::span<char> into) {
    if (offset >= size_) {
        return 0;
    }
    if (offset != position_ || !stream_) {
        stream_.clear();
        stream_.seekg(static_cast<std::streamoff>(offset));
    }
    stream_.read(into.data(), static_cast<std::streamsize>(into.size()));
    const auto count = static_cast<std::size_t>(stream_.gcount());
    position_ = offset + count;
    return count;
}

void InputFile::readExactly(std::uint64_t offset, std::span<char> into) {
    constexpr std::size_t betweenPolls = 4U << 20U;
    for (std::size_t at = 0; at < into.size(); at += betweenPolls) {
        CancelFlag::current().throwIfCancelled();
        const std::span<char> part = into.subspan(at, std::min(betweenPolls, into.size() - at));
        if (readSome(offset + at, part) != part.size()) {
            throw Error(Message::tr("the file is cut short"));
        }
    }
}

std::string InputFile::head(std::size_t count) {
    std::string bytes(std::min<std::uint64_t>(count, size_), '\0');
    readExactly(0, bytes);
    return bytes;
}

std::string InputFile::readAll(std::uint64_t maxMegabytes) {
    if (size_ > maxMegabytes << 20U) {
        throw Error(Message::tr("the file is too large; the limit is %1 MB",
                                {std::to_string(maxMegabytes)}));
    }
    return head(size_);
}

std::string extensionOf(const Path& file) {
    const std::string extension = lowerCase(pathText(file.extension()));
    return extension.empty() ? extension : extension.substr(1);
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::string shown(trimmed(text.substr(0, longest)));
    std::replace_if(
        shown.begin(), shown.end(), [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return text.size() > longest ? shown + "..." : shown;
}

} // namespace scarp
