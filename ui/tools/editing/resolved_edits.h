#pragma once

#include "core/placement/edits/resolved_edit.h"
#include "ui/document/live_result.h"
#include "ui/jobs/job_queue.h"

namespace scarp::ui {

/// How each hand edit stands in the displayed scene.
class ResolvedEdits : public QObject {
    Q_OBJECT

public:
    struct Entry {
        std::shared_ptr<const HandEdit> edit;
        ResolvedEdit resolved;
    };

    explicit ResolvedEdits(const LiveResult& result);

    /// Those with a conflict come first, and then the rest by kind and prefab.
    const std::vector<Entry>& entries() const { return entries_; }
    std::size_t conflicting() const;
    bool isBusy() const { return job_.isBusy(); }

signals:
    void changed();

private:
    void follow();

    const LiveResult& result_;
    Scene resolvedScene_;
    std::vector<Entry> entries_;
    JobQueue job_;
};

} // namespace scarp::ui
