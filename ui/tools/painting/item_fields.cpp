#include "ui/tools/painting/item_fields.h"

#include "ui/base/qt_text.h"
#include "ui/dialogs/import/mask_dialog.h"
#include "ui/tools/painting/metres_field.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace scarp::ui {
namespace {

constexpr int firstZoneChoice = static_cast<int>(Paint::Zone);

} // namespace

ZoneFields::ZoneFields(MarkupController& controller)
    : controller_(controller), grid_(fieldGrid(this)),
      rockSize_(new OptionalMetres(
          *grid_, "zone.rockSize", tr("Rock size"),
          tr("The usual spacing of rocks in this zone. Unticked, it is the project's."),
          rockSizeLimits)),
      prefabs_(new QListWidget) {
    prefabs_->setObjectName("zone.prefabs");
    prefabs_->setAccessibleName(tr("Only these rocks (none: all)"));
    prefabs_->setSelectionMode(QAbstractItemView::NoSelection);
    prefabs_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    prefabs_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    prefabs_->setFixedHeight(6 * fontMetrics().height());
    grid_->addWidget(plainLabel(prefabs_->accessibleName(), theme::dimText), 2, 0, 1, 2);
    grid_->addWidget(prefabs_, 3, 0, 1, 2);

    connect(rockSize_, &OptionalMetres::edited, this,
            [this](std::optional<double> metres, EditPhase phase) {
                edit(
                    tr("Zone's Rock Size"), [&](Zone& zone) { zone.rockSize = metres; }, phase);
            });
    // Queued, as the edit may drop the entry of a missing rock while Qt is still using it.
    connect(prefabs_, &QListWidget::itemChanged, this, [this](QListWidgetItem* entry) {
        const auto toggle = [this, name = listed_[prefabs_->row(entry)]] {
            edit(
                tr("Zone's Rocks"),
                [&](Zone& zone) {
                    if (std::erase(zone.prefabs, name) == 0) {
                        zone.prefabs.push_back(name);
                    }
                },
                EditPhase::Done);
        };
        QMetaObject::invokeMethod(this, toggle, Qt::QueuedConnection);
    });
    connect(&controller, &MarkupController::changed, this, &ZoneFields::refresh);
    hide();
}

void ZoneFields::edit(const QString& name, const std::function<void(Zone&)>& change,
                      EditPhase phase) {
    if (const auto index = controller_.selectedIndex(MarkupItem::Kind::Zone)) {
        controller_.edit(
            name, [&](Markup& markup) { change(markup.zones[*index]); }, phase);
    }
}

void ZoneFields::refresh() {
    const auto index = controller_.selectedIndex(MarkupItem::Kind::Zone);
    setVisible(index.has_value());
    if (!index) {
        return;
    }
    const Zone& zone = controller_.markup().zones[*index];
    const double usual = controller_.document().project().rockSize;
    rockSize_->display(zone.rockSize, usual, {usual / 4, usual * 3});

    std::vector<std::string> names;
    if (const auto& library = controller_.result().shownResult().scene.library) {
        for (const auto& prefab : *library) {
            names.push_back(prefab->name);
        }
    }
    const auto present = std::ssize(names);
    for (const std::string& name : zone.prefabs) {
        if (std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    const QSignalBlocker quiet(prefabs_);
    if (names != listed_) {
        listed_ = names;
        prefabs_->clear();
        for (const std::string& name : names) {
            prefabs_->addItem(toText(name));
        }
    }
    for (int row = 0; row < prefabs_->count(); ++row) {
        QListWidgetItem* entry = prefabs_->item(row);
        const bool isUsed = std::ranges::count(zone.prefabs, names[row]) > 0;
        entry->setCheckState(isUsed ? Qt::Checked : Qt::Unchecked);
        entry->setForeground(row < present ? theme::text : theme::error);
        entry->setToolTip(row < present ? QString() : tr("The library has no such rock."));
    }
}

MaskFields::MaskFields(MarkupController& controller)
    : controller_(controller), paint_(new ChoiceBox("mask.paint")) {
    paint_->setAccessibleName(tr("White is"));
    paint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QGridLayout* grid = fieldGrid(this);
    grid->addWidget(plainLabel(paint_->accessibleName()), 0, 0);
    grid->addWidget(paint_, 0, 1);
    auto* reading = new QPushButton(tr("Channel and Threshold…"));
    reading->setObjectName("mask.reading");
    grid->addWidget(reading, 1, 0, 1, 2);
    connect(reading, &QPushButton::clicked, this, [this] {
        if (const auto index = controller_.selectedIndex(MarkupItem::Kind::Mask)) {
            MaskDialog::openFor(
                controller_.document(), controller_.markup().masks[*index],
                [at = *index](Project& project) -> MaskReading& {
                    return project.markup.masks.at(at).reading;
                },
                window());
        }
    });
    connect(paint_, &QComboBox::activated, this, &MaskFields::takeChoice);
    connect(&controller, &MarkupController::changed, this, &MaskFields::refresh);
    hide();
}

void MaskFields::refresh() {
    const auto index = controller_.selectedIndex(MarkupItem::Kind::Mask);
    setVisible(index.has_value());
    if (!index) {
        return;
    }
    const Markup& markup = controller_.markup();
    QStringList choices{tr("Excluded"), tr("Included")};
    for (const Zone& zone : markup.zones) {
        choices.append(toText(zone.name));
    }
    if (markup.zones.size() < maxZones) {
        choices.append(tr("A new zone"));
    }
    if (choices != listed_) {
        listed_ = choices;
        paint_->clear();
        paint_->addItems(choices);
    }
    const MaskImage& mask = markup.masks[*index];
    paint_->setCurrentIndex(mask.paint == Paint::Zone ? firstZoneChoice + mask.zone - 1
                                                      : static_cast<int>(mask.paint));
}

void MaskFields::takeChoice(int choice) {
    const auto index = controller_.selectedIndex(MarkupItem::Kind::Mask);
    if (!index) {
        return;
    }
    const int zone = std::max(choice - firstZoneChoice + 1, 0);
    const bool isNew = zone > std::ssize(controller_.markup().zones);
    controller_.edit(tr("Use of Mask"), [&](Markup& markup) {
        if (isNew) {
            markup.zones.push_back(controller_.newZone());
        }
        markup.masks[*index].paint = static_cast<Paint>(std::min(choice, firstZoneChoice));
        markup.masks[*index].zone = static_cast<std::uint8_t>(zone);
    });
    if (isNew) {
        controller_.select(
            MarkupItem{MarkupItem::Kind::Zone, controller_.markup().zones.size() - 1});
    }
}

} // namespace scarp::ui
