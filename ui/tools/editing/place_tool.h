#pragma once

#include "ui/tools/editing/assembly_edit_bar.h"
#include "ui/viewport/tool.h"

class QAction;

namespace scarp::ui {

class PrefabBox;
class ScrubField;

/// Seats a hero rock in the ground where the artist clicks.
class PlaceTool : public Tool {
    Q_OBJECT

public:
    /// `importAction` is offered with its options.
    PlaceTool(RockEditor& editor, const AssemblyEditBar& assemblies, QAction* importAction);

    void choosePrefab(const QString& name);

    QWidget* makeOptions() override;
    void enter() override;
    void leave() override;
    void hover(const std::optional<Pointer>& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wheel(const Pointer& pointer, float notches) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::optional<int> chosenPrefab() const;
    double usualSize() const;
    double allowedSize(double metres) const;
    void setSize(double metres);
    void showSize();
    std::optional<Placement> hero() const;
    void refresh();
    void showHero();

    RockEditor& editor_;
    const AssemblyEditBar& assemblies_;
    QAction* import_;
    PrefabBox* prefab_;
    ScrubField* size_;
    ScrubField* turn_;
    ScrubField* sink_;
    double sizeFactor_ = 1; ///< Over the usual size, so that it follows the rock size.
    bool isActive_ = false;
    bool isHeld_ = false;
    std::optional<Vec3> ground_; ///< Under the cursor.
    ToolMarks still_;            ///< The marks without the new rock.
};

} // namespace scarp::ui
