#include "core/io/files/source_files.h"

#include <utility>

namespace scarp {
namespace {

thread_local SourceRecorder* innermostRecorder = nullptr;

std::vector<Path> listFolder(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error), end;
         !error && entry != end; entry.increment(error)) {
        if (!pathText(entry->path().filename()).starts_with('.')) {
            entries.push_back(entry->path());
        }
    }
    std::sort(entries.begin(), entries.end(),
              [](const Path& a, const Path& b) { return pathText(a) < pathText(b); });
    return entries;
}

} // namespace

FileStamp stampOf(const Path& path) {
    std::error_code ignored; // A failure gives the same value each time, which is a stamp too.
    FileStamp stamp{std::filesystem::exists(path, ignored)};
    if (std::filesystem::is_directory(path, ignored)) {
        // Not its time, which every save into the folder changes.
        for (const Path& entry : listFolder(path)) {
            stamp.entries = hashOf(stamp.entries, hashText(pathText(entry.filename())));
        }
    } else {
        stamp.size = std::filesystem::file_size(path, ignored);
        stamp.time = std::filesystem::last_write_time(path, ignored);
    }
    return stamp;
}

SourceRecorder::SourceRecorder() : outer_(std::exchange(innermostRecorder, this)) {}

SourceRecorder::~SourceRecorder() {
    innermostRecorder = outer_;
}

void SourceRecorder::note(const Path& path, SourceKind kind) {
    if (innermostRecorder != nullptr) {
        note({path, kind, stampOf(path)});
    }
}

void SourceRecorder::note(const SourceFile& file) {
    for (SourceRecorder* recorder = innermostRecorder; recorder != nullptr;
         recorder = recorder->outer_) {
        const auto [entry, isNew] =
            recorder->indices_.try_emplace(file.path, recorder->files_.size());
        SourceFile& known =
            isNew ? recorder->files_.emplace_back(file) : recorder->files_[entry->second];
        known.kind = std::max(known.kind, file.kind);
    }
}

std::vector<Path> entriesOf(const Path& folder) {
    if (std::error_code ignored; std::filesystem::is_directory(folder, ignored)) {
        SourceRecorder::note(folder);
    }
    return listFolder(folder);
}

} // namespace scarp
