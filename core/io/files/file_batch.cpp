#include "core/io/files/file_batch.h"

#include "core/base/cancel.h"
#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/signal_hold.h"

#include <QFile>
#include <QSaveFile>
#include <QUuid>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace scarp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostOpenFiles = 64;

[[noreturn]] void refuseWrite(const Path& file, const std::string& cause) {
    throw Error(Message::tr("%1: cannot be written: %2", {pathText(file), cause}));
}

/// Also through a link to a file that is not there yet.
Path realPath(const Path& file) {
    constexpr int mostLinks = 40;
    std::error_code failure;
    Path target = fs::absolute(file, failure);
    for (int link = 0; link < mostLinks && fs::is_symlink(target, failure); ++link) {
        target = target.parent_path() / fs::read_symlink(target, failure);
    }
    const Path real = fs::weakly_canonical(target, failure);
    return failure ? file : real;
}

/// How the hidden files start that hold a file's new and old versions during a commit.
std::string workingPrefixOf(const Path& real) {
    return ".scarp-" + formatId(hashText(pathText(real.filename()))) + '-';
}

/// What a program that was killed has left of these files.
void removeLeftovers(const Path& folder, const std::set<std::string>& prefixes) {
    const std::size_t prefixLength = prefixes.begin()->size();
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        const std::string name = pathText(entry->path().filename());
        // The first release's names do not say which file they belong to.
        if (prefixes.contains(name.substr(0, prefixLength)) || name.starts_with(".scarp-old-")) {
            std::error_code ignored;
            fs::remove(entry->path(), ignored);
        }
    }
}

/// Hides the files, so that removeLeftovers takes them. If one cannot be moved, none is.
void setAside(const std::vector<Path>& files) {
    const auto hiddenNameOf = [](const Path& file) {
        return file.parent_path() / (workingPrefixOf(file) + "removed");
    };
    for (auto file = files.begin(); file != files.end(); ++file) {
        std::error_code failure;
        fs::rename(*file, hiddenNameOf(*file), failure);
        if (failure) {
            const std::string cause = failure.message();
            std::for_each(files.begin(), file, [&](const Path& moved) {
                fs::rename(hiddenNameOf(moved), moved, failure);
            });
            throw Error(Message::tr("%1: cannot be removed: %2", {pathText(*file), cause}));
        }
    }
}

/// A pipe or a device, which a rename would destroy rather than fill.
bool isStream(const Path& file) {
    std::error_code ignored;
    return fs::is_other(file, ignored);
}

/// `file` is the one that the user named.
void openTemporary(QSaveFile& temporary, const Path& place, const Path& file) {
    const QString name = QString::fromStdString(pathText(place));
    if (name.toStdString() != pathText(place)) {
        refuseWrite(file, Message::tr("its name is not valid UTF-8"));
    }
    std::error_code ignored;
    if (fs::is_directory(place, ignored)) {
        refuseWrite(file, Message::tr("it is a folder"));
    }
    if (!fs::is_directory(place.parent_path(), ignored)) {
        refuseWrite(file, Message::tr("its folder does not exist"));
    }
    temporary.setFileName(name);
    if (!temporary.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        refuseWrite(file, temporary.errorString().toStdString());
    }
}

void writeAll(QFileDevice& device, const Path& file, std::string_view bytes) {
    constexpr std::size_t betweenPolls = 4U << 20U;
    bool isWritten = true;
    for (std::size_t at = 0; isWritten && at < bytes.size(); at += betweenPolls) {
        CancelFlag::current().throwIfCancelled();
        const std::string_view part = bytes.substr(at, betweenPolls);
        isWritten = device.write(part.data(), std::ssize(part)) == std::ssize(part);
    }
    if (!isWritten || !device.flush()) {
        const bool saysWhy = device.error() != QFileDevice::NoError;
        refuseWrite(file,
                    saysWhy ? device.errorString().toStdString() : Message::tr("the disk is full"));
    }
}

} // namespace

class FileBatch::Pending {
public:
    Pending(Path file, std::string_view bytes) : file_(std::move(file)), real_(realPath(file_)) {
        checkWritable(file_);
        openTemporary(temporary_, newVersion_, file_);
        writeAll(temporary_, file_, bytes);
    }

    Pending(const Pending&) = delete;
    Pending& operator=(const Pending&) = delete;

    ~Pending() {
        std::error_code ignored;
        fs::remove(newVersion_, ignored);
        fs::remove(oldVersion_, ignored);
    }

    const Path& real() const { return real_; }

    void close() {
        if (temporary_.isOpen() && !temporary_.commit()) {
            refuseWrite(file_, temporary_.errorString().toStdString());
        }
    }

    /// All the slow work, so that the renames of a batch follow each other at once.
    void prepare(bool keepsOldVersion) {
        close();
        std::error_code failure;
        if (!fs::is_regular_file(real_, failure)) {
            return;
        }
        fs::permissions(newVersion_, fs::status(real_, failure).permissions(), failure);
        if (keepsOldVersion) {
            oldVersion_ = Path(newVersion_).replace_extension(".old");
            fs::create_hard_link(real_, oldVersion_, failure);
            if (failure && !fs::copy_file(real_, oldVersion_, failure)) {
                refuseWrite(file_, failure.message());
            }
        }
    }

    void rename() {
        std::error_code failure;
        fs::rename(newVersion_, real_, failure);
        if (failure) {
            refuseWrite(file_, failure.message());
        }
        replaced_ = true;
    }

    void undo() {
        std::error_code ignored;
        if (replaced_ && oldVersion_.empty()) {
            fs::remove(real_, ignored);
        } else if (replaced_) {
            fs::rename(oldVersion_, real_, ignored);
            oldVersion_.clear(); // If even that failed, it is the only copy.
        }
    }

private:
    Path file_;
    Path real_;
    Path newVersion_ =
        real_.parent_path() / (workingPrefixOf(real_) +
                               QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".new");
    Path oldVersion_;
    QSaveFile temporary_;
    bool replaced_ = false;
};

FileBatch::FileBatch() = default;

FileBatch::~FileBatch() {
    pending_.clear();
    for (const Path& folder : madeFolders_) {
        std::error_code notEmpty;
        fs::remove(folder, notEmpty);
    }
}

void FileBatch::addFolder(const Path& folder) {
    std::error_code failure;
    if (fs::create_directory(folder, failure)) {
        madeFolders_.push_back(folder);
    } else if (failure) {
        refuseWrite(folder, failure.message());
    }
}

void FileBatch::add(const Path& file, std::string_view bytes) {
    if (isStream(file)) {
        streams_.emplace_back(file, bytes);
    } else {
        pending_.push_back(std::make_unique<Pending>(file, bytes));
    }
    // An open file leaves nothing behind if the program is stopped, but only so many can be open.
    if (pending_.size() > mostOpenFiles) {
        hold_ = hold_ ? std::move(hold_) : std::make_unique<SignalHold>();
        pending_.back()->close();
    }
}

void FileBatch::addRemoval(const Path& file) {
    removals_.push_back(file);
}

void FileBatch::commit() {
    CancelFlag::current().throwIfCancelled();
    // These come first, as they cannot be undone, and may wait for a reader until interrupted.
    for (const auto& [file, bytes] : std::exchange(streams_, {})) {
        QFile stream(file);
        if (!stream.open(QIODevice::WriteOnly)) {
            refuseWrite(file, stream.errorString().toStdString());
        }
        writeAll(stream, file, bytes);
    }
    const SignalHold hold;
    hold_.reset();
    const auto files = std::exchange(pending_, {});
    const auto removals = std::exchange(removals_, {});
    std::map<Path, std::set<std::string>> prefixesByFolder;
    for (const Path& file : removals) {
        prefixesByFolder[realPath(file.parent_path() / ".")].insert(workingPrefixOf(file));
    }
    for (const auto& file : files) {
        // A later rename can still fail, as when another program holds the file open on Windows.
        file->prepare(file != files.back() || !removals.empty());
        CancelFlag::current().throwIfCancelled();
        prefixesByFolder[file->real().parent_path()].insert(workingPrefixOf(file->real()));
    }
    try {
        for (const auto& file : files) {
            file->rename();
        }
        setAside(removals);
    } catch (const Error&) {
        for (const auto& file : files) {
            file->undo();
        }
        throw;
    }
    for (const auto& [folder, prefixes] : prefixesByFolder) {
        removeLeftovers(folder, prefixes);
    }
}

void writeFile(const Path& file, std::string_view bytes) {
    FileBatch batch;
    batch.add(file, bytes);
    batch.commit();
}

void checkWritable(const Path& file) {
    if (!isStream(file)) {
        QSaveFile discarded;
        openTemporary(discarded, realPath(file), file);
    }
}

void makeFolderFor(const Path& file) {
    std::error_code failure;
    fs::create_directories(file.parent_path(), failure);
    if (failure) {
        refuseWrite(file, Message::tr("its folder cannot be made: %1", {failure.message()}));
    }
}

bool isSameFile(const Path& first, const Path& second) {
    std::error_code ignored;
    return fs::equivalent(first, second, ignored) || realPath(first) == realPath(second);
}

} // namespace scarp
