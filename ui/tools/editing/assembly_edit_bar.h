#pragma once

#include "core/placement/edits/hand_assembly.h"
#include "ui/tools/editing/rock_editor.h"

#include <QFrame>

class QLabel;

namespace scarp::ui {

/// Makes assemblies of rocks, and lays one out as hero rocks to be arranged again. Meanwhile it
/// shows as a bar that ends the work.
class AssemblyEditBar : public QFrame {
    Q_OBJECT

public:
    explicit AssemblyEditBar(RockEditor& editor);

    /// Asks for a name, and makes an assembly of the selected rocks.
    void askToMake();

    /// A placed assembly; one with the id 0 is not among the rocks.
    void layOut(Placement whole);

    /// The hero rocks that have come since an assembly was laid out; none if none was.
    RockEditor::Ids members() const;

    /// Forgets the assembly that was laid out, and leaves its rocks as they are.
    void abandon();

signals:
    void made(const QString& name);

private:
    struct Layout {
        Hash id;
        NamedRock frame;
        HandEdits before;
    };

    void make(const QString& name);
    void gather();
    void refresh();

    RockEditor& editor_;
    QLabel* message_;
    std::optional<Layout> layout_;
};

} // namespace scarp::ui
