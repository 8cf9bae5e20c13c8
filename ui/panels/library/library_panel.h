#pragma once

#include "ui/document/live_result.h"
#include "ui/panels/source_panel.h"

#include <QWidget>

namespace scarp::ui {

class FilePicker;

/// The project's rocks as thumbnails, with the settings of those that are selected.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(Document& document, const LiveResult& result, FilePicker& picker,
                 const SourcePanel::Commands& sources);
    ~LibraryPanel() override;

    /// Checked while the panel shows.
    QAction* showAction() const;
    QAction* saveAction() const;

    /// The name of the selected prefab or assembly, also while the panel is hidden; or empty.
    std::string currentPrefab() const;
    void setCurrentPrefab(const std::string& name);

signals:
    void currentPrefabChanged(const std::string& name);
    void placeRequested(const std::string& prefab);
    void editAssemblyRequested(const std::string& assembly);
    void succeeded(const QString& message);
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Parts;

    QLayout* makeHeader(const SourcePanel::Commands& sources);
    QLayout* makeSelectionHeader();
    void describeSource();
    void describeSelection();

    const Document& document_;
    std::unique_ptr<Parts> parts_;
};

} // namespace scarp::ui
