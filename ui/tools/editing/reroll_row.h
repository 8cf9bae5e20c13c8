#pragma once

#include "ui/tools/editing/rock_editor.h"

#include <QWidget>

namespace scarp::ui {

class ScrubField;

/// Rerolls the ground of the selected rocks, and shows the seed of the rerolled area that they are
/// in. It stays with an area whose rocks have just been laid anew, and so are selected no longer.
class RerollRow : public QWidget {
    Q_OBJECT

public:
    explicit RerollRow(RockEditor& editor);

    void rerollSelected();

private:
    void changeShown(const QString& name,
                     const std::function<void(std::vector<Reroll>&, std::size_t)>& change,
                     EditPhase phase = EditPhase::Done);
    void refresh();

    RockEditor& editor_;
    ScrubField* seed_;
    std::optional<std::size_t> shown_; ///< An index into the project's rerolls.
};

} // namespace scarp::ui
