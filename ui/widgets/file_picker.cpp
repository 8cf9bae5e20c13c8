#include "ui/widgets/file_picker.h"

#include "ui/base/qt_text.h"

namespace scarp::ui {
namespace {

QString filterOf(const FilePicker::Type& type) {
    return QString("%1 (*.%2)").arg(type.label, type.extensions.join(" *."));
}

QStringList filtersToOpen(const FilePicker::Type& type) {
    return {filterOf(type), QFileDialog::tr("All files") + " (*)"};
}

} // namespace

void FilePicker::startBeside(const Path& file) {
    folder_ = nativeText(file.parent_path());
}

QFileDialog* FilePicker::makeDialog(const QString& title, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(parent_, title, folder_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->resize(820, 500);
    return dialog;
}

void FilePicker::run(QFileDialog* dialog, const Chosen& chosen) {
    QObject::connect(dialog, &QDialog::accepted, parent_, [this, dialog, chosen] {
        const Path first = toPath(dialog->selectedFiles().value(0));
        startBeside(first);
        chosen(first);
    });
    dialog->open();
}

void FilePicker::pickFile(const QString& title, const Type& type, const Chosen& chosen) {
    QFileDialog* dialog = makeDialog(title, QFileDialog::ExistingFile);
    dialog->setNameFilters(filtersToOpen(type));
    run(dialog, chosen);
}

void FilePicker::pickFiles(const QString& title, const Type& type,
                           const std::function<void(const std::vector<Path>&)>& chosen) {
    QFileDialog* dialog = makeDialog(title, QFileDialog::ExistingFiles);
    dialog->setNameFilters(filtersToOpen(type));
    run(dialog, [dialog, chosen](const Path& /*first*/) {
        std::vector<Path> files;
        for (const QString& file : dialog->selectedFiles()) {
            files.push_back(toPath(file));
        }
        chosen(files);
    });
}

void FilePicker::pickFolder(const QString& title, const Chosen& chosen) {
    run(makeDialog(title, QFileDialog::Directory), chosen);
}

void FilePicker::pickTarget(const QString& title, const std::vector<Type>& types,
                            const Path& suggestion, const Chosen& chosen) {
    QFileDialog* dialog = makeDialog(title, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    QStringList suffixes;
    for (const Type& type : types) {
        filters.append(filterOf(type));
        suffixes.append(type.extensions.front());
    }
    const auto follow = [dialog, filters, suffixes](const QString& filter) {
        dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    };
    const qsizetype suggested = suffixes.indexOf(nativeText(suggestion.extension()).mid(1));
    dialog->setNameFilters(filters);
    dialog->selectNameFilter(filters.value(suggested, filters.front()));
    follow(dialog->selectedNameFilter());
    dialog->selectFile(nativeText(suggestion));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
    run(dialog, chosen);
}

} // namespace scarp::ui
