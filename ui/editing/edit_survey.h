#pragma once

#include "core/edits/standing.h"
#include "ui/document/live_result.h"
#include "ui/viewport/latest_job.h"

namespace scarp::ui {

/// How each hand edit stands in the displayed scene.
class EditSurvey : public QObject {
    Q_OBJECT

public:
    struct Entry {
        std::shared_ptr<const HandEdit> edit;
        Standing standing;
    };

    explicit EditSurvey(const LiveResult& result);

    /// Those in doubt come first, and then the rest by kind and prefab.
    const std::vector<Entry>& entries() const { return entries_; }
    std::size_t doubted() const;
    bool isBusy() const { return job_.isBusy(); }

signals:
    void changed();

private:
    void follow();

    const LiveResult& result_;
    Scene surveyed_;
    std::vector<Entry> entries_;
    LatestJob job_;
};

} // namespace scarp::ui
