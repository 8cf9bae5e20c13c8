#include "core/io/files/file_batch.h"

#include "core/base/error.h"

#include <QFile>
#include <QSaveFile>
#include <QUuid>

#include <optional>
#include <utility>

namespace scarp {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseWrite(const Path& file, const std::string& cause) {
    throw Error(pathText(file) + ": cannot be written: " + cause);
}

Path realPath(const Path& file) {
    std::error_code failure;
    const Path real = fs::weakly_canonical(fs::absolute(file, failure), failure);
    return failure ? file : real;
}

/// A pipe or a device, which a rename would destroy rather than fill.
bool isStream(const Path& file) {
    std::error_code ignored;
    return fs::is_other(file, ignored);
}

void openTemporary(QSaveFile& temporary, const Path& file) {
    const QString name = QString::fromStdString(pathText(file));
    if (name.toStdString() != pathText(file)) {
        refuseWrite(file, "its name is not valid UTF-8");
    }
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        refuseWrite(file, "it is a folder");
    }
    if (!fs::is_directory(fs::absolute(file, ignored).parent_path(), ignored)) {
        refuseWrite(file, "its folder does not exist");
    }
    temporary.setFileName(name);
    if (!temporary.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        refuseWrite(file, temporary.errorString().toStdString());
    }
}

void writeAll(QFileDevice& device, const Path& file, std::string_view bytes) {
    if (device.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !device.flush()) {
        const bool saysWhy = device.error() != QFileDevice::NoError;
        refuseWrite(file, saysWhy ? device.errorString().toStdString() : "the disk is full");
    }
}

} // namespace

class FileBatch::Pending {
public:
    Pending(Path file, std::string_view bytes) : file_(std::move(file)), real_(realPath(file_)) {
        if (isStream(file_)) {
            streamBytes_ = bytes;
        } else {
            openTemporary(temporary_, file_);
            writeAll(temporary_, file_, bytes);
        }
    }

    Pending(const Pending&) = delete;
    Pending& operator=(const Pending&) = delete;

    ~Pending() {
        std::error_code ignored;
        fs::remove(oldVersion_, ignored);
    }

    void keepOldVersion() {
        std::error_code failure;
        if (!fs::is_regular_file(real_, failure)) {
            return;
        }
        const QString unique = QUuid::createUuid().toString(QUuid::Id128);
        oldVersion_ = real_.parent_path() / (".scarp-old-" + unique.toStdString());
        fs::create_hard_link(real_, oldVersion_, failure);
        if (failure && !fs::copy_file(real_, oldVersion_, failure)) {
            refuseWrite(file_, failure.message());
        }
    }

    void commit() {
        if (streamBytes_) {
            QFile stream(file_);
            if (!stream.open(QIODevice::WriteOnly)) {
                refuseWrite(file_, stream.errorString().toStdString());
            }
            writeAll(stream, file_, *streamBytes_);
        } else if (temporary_.commit()) {
            replaced_ = true;
        } else {
            refuseWrite(file_, temporary_.errorString().toStdString());
        }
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
    Path oldVersion_;
    QSaveFile temporary_;
    std::optional<std::string> streamBytes_;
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
    pending_.push_back(std::make_unique<Pending>(file, bytes));
}

void FileBatch::commit() {
    const auto files = std::exchange(pending_, {});
    // A rename can still fail, as when another program holds the file open on Windows.
    for (std::size_t index = 0; index + 1 < files.size(); ++index) {
        files[index]->keepOldVersion();
    }
    try {
        for (const auto& file : files) {
            file->commit();
        }
    } catch (const Error&) {
        for (const auto& file : files) {
            file->undo();
        }
        throw;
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
        openTemporary(discarded, file);
    }
}

void makeFolderFor(const Path& file) {
    std::error_code failure;
    fs::create_directories(file.parent_path(), failure);
    if (failure) {
        refuseWrite(file, "its folder cannot be made: " + failure.message());
    }
}

bool isSameFile(const Path& first, const Path& second) {
    std::error_code ignored;
    return fs::equivalent(first, second, ignored) || realPath(first) == realPath(second);
}

} // namespace scarp
