#pragma once

#include "core/base/path_text.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

class SignalHold;

/// Files that replace their old versions together or not at all. Each is written under a temporary
/// name and renamed by commit(); without a commit, nothing changes. Errors name the file.
/// It polls CancelFlag::current() until the first rename.
class FileBatch {
public:
    FileBatch();
    ~FileBatch();
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;

    void add(const Path& file, std::string_view bytes);

    /// Removes the file with the commit.
    void addRemoval(const Path& file);

    /// Makes a folder at once, if it is missing, and removes it again if it stays empty.
    void addFolder(const Path& folder);

    /// Ctrl-C waits for it. It also removes what a killed program has left of the same files.
    void commit();

private:
    class Pending;
    std::unique_ptr<SignalHold> hold_; ///< While closed files wait under their temporary names.
    std::vector<std::unique_ptr<Pending>> pending_;
    std::vector<Path> removals_;
    std::vector<std::pair<Path, std::string>> streams_;
    std::vector<Path> madeFolders_;
};

/// A batch of one.
void writeFile(const Path& file, std::string_view bytes);

/// Throws the Error that writing the file would, as far as can be known without changing it.
void checkWritable(const Path& file);

/// Makes the folders that lead to the file. Its Error names the file.
void makeFolderFor(const Path& file);

/// Sees through links and relative paths. The files need not exist.
bool isSameFile(const Path& first, const Path& second);

} // namespace scarp
