#include "core/io/export/changes.h"

#include "core/base/append.h"
#include "core/io/files/input_file.h"

#include <algorithm>
#include <charconv>

namespace scarp {
namespace {

constexpr std::size_t rockIdLength = 16;
constexpr std::uint64_t largestExportMegabytes = 4096;

bool holdsExactly(InputFile& file, std::string_view bytes) {
    if (file.size() != bytes.size()) {
        return false;
    }
    std::string part;
    for (std::size_t at = 0; at < bytes.size(); at += part.size()) {
        part.resize(std::min(std::size_t{1} << 20U, bytes.size() - at));
        file.readExactly(at, part);
        if (bytes.substr(at, part.size()) != part) {
            return false;
        }
    }
    return true;
}

ExportChanges changesBetween(Fingerprints before, Fingerprints after) {
    const ChangedIds ids = changedIdsBetween(std::move(before), std::move(after));
    return {ids.added.size(), ids.moved.size(), ids.removed.size()};
}

} // namespace

ChangedIds changedIdsBetween(Fingerprints before, Fingerprints after) {
    std::ranges::sort(before, {}, &Fingerprint::id);
    std::ranges::sort(after, {}, &Fingerprint::id);
    ChangedIds ids;
    auto earlier = before.begin();
    for (const Fingerprint& rock : after) {
        for (; earlier != before.end() && earlier->id < rock.id; ++earlier) {
            ids.removed.push_back(earlier->id);
        }
        if (earlier == before.end() || earlier->id != rock.id) {
            ids.added.push_back(rock.id);
        } else if ((earlier++)->content != rock.content) {
            ids.moved.push_back(rock.id);
        }
    }
    std::ranges::transform(earlier, before.end(), std::back_inserter(ids.removed),
                           &Fingerprint::id);
    return ids;
}

Fingerprints fingerprintsOfFile(const Path& file, FingerprintReader read) {
    return read(InputFile(file).readAll(largestExportMegabytes));
}

ExportChanges changesSince(const Path& file, std::string bytes, std::size_t rocks,
                           FingerprintReader read) {
    try {
        InputFile earlier(file);
        if (holdsExactly(earlier, bytes)) {
            return {};
        }
        Fingerprints after = read(bytes);
        std::string().swap(bytes);
        return changesBetween(read(earlier.readAll(largestExportMegabytes)), std::move(after));
    } catch (const Error&) {
        return {.added = rocks, .isFirst = true};
    }
}

bool ChangeCounter::noteFile(const Path& file, std::string_view bytes) {
    if (fileHoldsExactly(file, bytes)) {
        isFirst_ = false;
        return false;
    }
    noteRemoval(file);
    append(after_, read_(bytes));
    return true;
}

void ChangeCounter::noteRemoval(const Path& file) {
    try {
        append(before_, fingerprintsOfFile(file, read_));
        isFirst_ = false;
    } catch (const Error&) {
        return; // It holds no earlier export.
    }
}

ExportChanges ChangeCounter::changes() const {
    ExportChanges counted = changesBetween(before_, after_);
    counted.isFirst = isFirst_;
    return counted;
}

bool fileHoldsExactly(const Path& file, std::string_view bytes) {
    try {
        InputFile earlier(file);
        return holdsExactly(earlier, bytes);
    } catch (const Error&) {
        return false;
    }
}

std::optional<Hash> parseRockId(std::string_view text) {
    Hash id = 0;
    const char* end = text.data() + text.size();
    if (text.size() != rockIdLength || std::from_chars(text.data(), end, id, 16).ptr != end) {
        return std::nullopt;
    }
    return id;
}

std::optional<Fingerprint> fingerprintOfNode(std::string_view name, std::string_view meshName,
                                             Hash transform) {
    const std::size_t idStart = name.size() - std::min(name.size(), rockIdLength);
    const std::optional<Hash> id = parseRockId(name.substr(idStart));
    if (!id) {
        return std::nullopt;
    }
    const std::string_view prefab = idStart > 0 ? name.substr(0, idStart - 1) : meshName;
    return Fingerprint{*id, hashOf(hashText(prefab), transform)};
}

std::string_view enclosedIn(std::string_view line, char opening, char closing) {
    const std::size_t first = line.find(opening);
    const std::size_t last = line.rfind(closing);
    return first < last && last != std::string_view::npos ? line.substr(first + 1, last - first - 1)
                                                          : std::string_view();
}

std::string_view takeItem(std::string_view& text, std::string_view separator) {
    const std::string_view item = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), item.size() + separator.size()));
    return item;
}

} // namespace scarp
