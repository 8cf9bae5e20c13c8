#include "ui/menus.h"

#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QMessageBox>

namespace scarp::ui {

QMenu* makeRecentMenu(QWidget* window, const Document& document, UserSettings& settings,
                      const std::function<void(const Path&)>& open) {
    auto* menu = new QMenu(QCoreApplication::translate("Menus", "Open Re&cent"), window);
    menu->setObjectName("recent");
    const auto note = [&document, &settings, noted = std::make_shared<Path>()] {
        const Path& file = document.file().empty() ? document.project().heightmap : document.file();
        if (std::exchange(*noted, file) != file && !file.empty()) {
            settings.noteRecent(file);
        }
    };
    QObject::connect(&document, &Document::changed, menu, note);
    QObject::connect(&document, &Document::titleChanged, menu, note);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &settings, open] {
        menu->clear();
        const QStringList files = settings.recentFiles();
        for (const QString& file : files) {
            QString shown = menu->fontMetrics().elidedText(file, Qt::ElideMiddle, 560);
            menu->addAction(QString("&%1  ").arg(menu->actions().size() + 1) +
                                shown.replace('&', "&&"),
                            menu, [open, file] { open(toPath(file)); });
        }
        menu->addSeparator();
        menu->addAction(QCoreApplication::translate("Menus", "&Clear the List"), menu,
                        [&settings] { settings.clearRecent(); })
            ->setEnabled(!files.isEmpty());
    });
    return menu;
}

QMenu* makeLanguageMenu(QWidget* window, UserSettings& settings) {
    auto* menu = new QMenu(QCoreApplication::translate("Menus", "&Language"), window);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& code, const QString& name) {
        QAction* action = makeAction(group, "language." + code, name, {}, {}, [=, &settings] {
            const QString before = settings.language();
            settings.setLanguage(code);
            // In both languages, as the user may be unable to read the present one.
            if (code != before) {
                messageBox(window, "Scarp will use this language from its next start.\n"
                                   "Scarp 将在下次启动时使用此语言。")
                    ->open();
            }
        });
        action->setCheckable(true);
        action->setChecked(code == settings.language());
        menu->addAction(group->addAction(action));
    };
    offer({}, QCoreApplication::translate("Menus", "As the &System"));
    offer("en", "English");
    offer("zh_CN", "简体中文");
    return menu;
}

} // namespace scarp::ui
