#pragma once

#include "ui/panels/library/prefab_grid.h"
#include "ui/widgets/file_picker.h"

namespace scarp::ui {

/// What can be done to the library as a whole, and to the prefabs selected in it.
class LibraryCommands : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* save;
        QAction* withBuiltin;
        QAction* restore;
        QAction* place;
        QAction* editAssembly;
        QAction* rename;
        QAction* reset;
        QAction* remove;
    };

    LibraryCommands(Document& document, const LibraryModel& model, PrefabGrid& grid,
                    FilePicker& picker);

    const Actions& actions() const { return actions_; }

signals:
    void placeRequested(const std::string& prefab);
    void editAssemblyRequested(const std::string& assembly);
    void succeeded(const QString& message);
    void failed(const QString& message);

private:
    void makeSelectionActions();
    void refresh();
    void save();
    void rename();

    /// One undo step; or none, and failed() with `context` and the cause.
    bool attempt(const QString& name, const QString& context,
                 const std::function<void(Project&, const LoadedLibrary&)>& change);

    Document& document_;
    const LibraryModel& model_;
    PrefabGrid& grid_;
    FilePicker& picker_;
    Actions actions_{};
};

} // namespace scarp::ui
