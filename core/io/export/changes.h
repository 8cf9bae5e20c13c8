#pragma once

#include "core/base/hash.h"
#include "core/base/path_text.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What has changed since the last export. The file that is about to be replaced is the record of
// that export, so nothing is stored beside it, and the answer holds on any machine.
namespace scarp {

struct Fingerprint {
    Hash id;
    Hash content; ///< Of the rock's prefab and transform, as the file has them.
};

using Fingerprints = std::vector<Fingerprint>;

/// Reads a format back. It may throw an Error for a file that Scarp did not write.
using FingerprintReader = Fingerprints (*)(std::string_view bytes);

struct ExportChanges {
    std::size_t added = 0;
    std::size_t moved = 0; ///< Or turned, scaled or given another prefab.
    std::size_t removed = 0;
    bool isFirst = false; ///< The file held no earlier export, so all count as added.

    bool operator==(const ExportChanges&) const = default;
};

/// The same by id. Each list is sorted.
struct ChangedIds {
    std::vector<Hash> added;
    std::vector<Hash> moved;
    std::vector<Hash> removed;
};

ChangedIds changedIdsBetween(Fingerprints before, Fingerprints after);

/// Throws an Error that leaves the file to be named.
Fingerprints fingerprintsOfFile(const Path& file, FingerprintReader read);

/// Between `file` as it is on disk and `bytes`, which hold `rocks` rocks. The bytes are freed
/// before the file is read.
ExportChanges changesSince(const Path& file, std::string bytes, std::size_t rocks,
                           FingerprintReader read);

/// The same over several files, between which a rock may move.
class ChangeCounter {
public:
    explicit ChangeCounter(FingerprintReader read) : read_(read) {}

    /// False if the file holds those bytes already.
    bool noteFile(const Path& file, std::string_view bytes);
    void noteRemoval(const Path& file);

    ExportChanges changes() const;

private:
    FingerprintReader read_;
    Fingerprints before_;
    Fingerprints after_;
    bool isFirst_ = true;
};

/// False also for a file that cannot be read.
bool fileHoldsExactly(const Path& file, std::string_view bytes);

/// None unless the text is 16 hex digits.
std::optional<Hash> parseRockId(std::string_view text);

/// Of a node of an FBX or a glb; none for one that is no rock. A locator has no mesh's name.
std::optional<Fingerprint> fingerprintOfNode(std::string_view name, std::string_view meshName,
                                             Hash transform);

/// What lies between the first `opening` and the last `closing` of a line; or nothing.
std::string_view enclosedIn(std::string_view line, char opening, char closing);

/// Takes the first item off a text, and the separator after it.
std::string_view takeItem(std::string_view& text, std::string_view separator);

} // namespace scarp
