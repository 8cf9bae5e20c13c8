#include "ui/widgets/value_editor.h"

#include "core/base/error.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scrub_field.h"
#include "ui/widgets/step_bars.h"
#include "ui/widgets/value_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>

namespace scarp::ui {
namespace {

QBoxLayout* tightLayout(QWidget* owner, QBoxLayout::Direction direction = QBoxLayout::LeftToRight) {
    auto* layout = new QBoxLayout(direction, owner);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    return layout;
}

class SwitchEditor : public ValueEditor {
public:
    explicit SwitchEditor(const QString& name) {
        box_->setObjectName(name);
        tightLayout(this)->addWidget(box_);
        connect(box_, &QCheckBox::clicked, this,
                [this](bool on) { emit edited(on, EditPhase::Done); });
    }

    void display(const Value& value, const Units& /*units*/) override {
        box_->setChecked(std::get<bool>(value));
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

class ChoiceEditor : public ValueEditor {
public:
    ChoiceEditor(const Parameter& parameter, const QString& name) : box_(new ChoiceBox(name)) {
        for (const std::string& choice : parameter.choices) {
            box_->addItem(sentence(declaredText(choice)).replace('_', ' '));
        }
        tightLayout(this)->addWidget(box_);
        connect(box_, &QComboBox::activated, this,
                [this](int index) { emit edited(Choice{index}, EditPhase::Done); });
    }

    void display(const Value& value, const Units& /*units*/) override {
        box_->setCurrentIndex(std::get<Choice>(value).index);
    }

private:
    ChoiceBox* box_;
};

class NumberEditor : public ValueEditor {
public:
    NumberEditor(const Parameter& parameter, const QString& name)
        : field_(new ScrubField(parameter, name)) {
        QBoxLayout* row = tightLayout(this);
        row->addWidget(field_, 1);
        connect(field_, &ScrubField::edited, this, &ValueEditor::edited);
        if (!unitOf(parameter.defaultValue)) {
            return;
        }
        unit_ = new ChoiceBox(name + ".unit");
        for (const auto unit : {LengthUnit::Metres, LengthUnit::Cells, LengthUnit::Rocks}) {
            unit_->addItem(unitText(unit, std::holds_alternative<Area>(parameter.defaultValue)));
        }
        unit_->setFixedWidth(fontMetrics().horizontalAdvance(unitText(LengthUnit::Rocks, true)) +
                             28);
        unit_->setToolTip(
            plainTip(ValueEditor::tr("In metres, in cells of the heightmap, or in rock sizes. "
                                     "A value in rock sizes follows the rock size.")));
        row->addWidget(unit_);
        connect(unit_, &QComboBox::activated, this, [this, limits = parameter.limits](int index) {
            const Value same = inUnit(field_->value(), static_cast<LengthUnit>(index), units_);
            emit edited(withAmount(same, std::clamp(amountOf(same), limits.low, limits.high)),
                        EditPhase::Done);
        });
    }

    void display(const Value& value, const Units& units) override {
        units_ = units;
        field_->setUnits(units);
        field_->setValue(value);
        if (const auto unit = unitOf(value)) {
            unit_->setCurrentIndex(static_cast<int>(*unit));
        }
    }

private:
    ScrubField* field_;
    ChoiceBox* unit_ = nullptr;
    Units units_;
};

class StepsEditor : public ValueEditor {
public:
    StepsEditor(const Parameter& parameter, const QString& name)
        : parameter_(parameter), bars_(new StepBars(parameter)) {
        text_->setObjectName(name);
        text_->setAcceptDrops(false);
        text_->setFont(theme::smaller(font()));
        text_->setToolTip(
            plainTip(ValueEditor::tr("Type the steps in the order they cut, in m, cells or rocks, "
                                     "such as \"30, 20, 10\" or \"6, 4, 2, 1 cells\".")));
        automatic_->setObjectName(name + ".auto");
        automatic_->setToolTip(plainTip(ValueEditor::tr("Take the steps from the rock size.")));
        auto* row = new QHBoxLayout;
        row->addWidget(text_, 1);
        row->addSpacing(4);
        row->addWidget(automatic_);
        QBoxLayout* column = tightLayout(this, QBoxLayout::TopToBottom);
        column->addWidget(bars_);
        column->addLayout(row);

        connect(bars_, &StepBars::edited, this,
                [this](const Steps& steps, EditPhase phase) { emit edited(steps, phase); });
        connect(text_, &QLineEdit::returnPressed, this, [this] { takeText(); });
        text_->installEventFilter(this);
        connect(automatic_, &QCheckBox::clicked, this,
                [this](bool on) { emit edited(on ? Steps() : ownSteps(), EditPhase::Done); });
    }

    void display(const Value& value, const Units& units) override {
        const bool changed = text_->text().isEmpty() || steps_ != std::get<Steps>(value);
        steps_ = std::get<Steps>(value);
        units_ = units;
        bars_->setSteps(steps_, units);
        automatic_->setChecked(steps_.empty());
        if (changed) {
            writeText();
        }
    }

    void showPlot(const ShownPlot& plot) override { bars_->setPlot(plot); }

    bool isWide() const override { return true; }

protected:
    bool eventFilter(QObject* /*text*/, QEvent* event) override {
        if (event->type() == QEvent::FocusOut && endsTyping(*static_cast<QFocusEvent*>(event))) {
            takeText();
            writeText();
        } else if (event->type() == QEvent::KeyPress &&
                   static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            writeText();
        }
        return false;
    }

private:
    Steps ownSteps() const {
        return parameter_.automaticSteps != nullptr ? parameter_.automaticSteps(units_)
                                                    : Steps{{units_.rockSize / 2}};
    }

    void writeText() {
        text_->setText(stepsText(parameter_, steps_));
        text_->setCursorPosition(0);
        setTextColour(*text_, theme::text);
    }

    void takeText() {
        try {
            if (text_->isModified()) {
                emit edited(parseTypedSteps(parameter_, text_->text()), EditPhase::Done);
                writeText();
            }
        } catch (const Error& error) {
            showRefusal(*text_, error.what());
        }
    }

    Parameter parameter_;
    Steps steps_;
    Units units_;
    StepBars* bars_;
    QLineEdit* text_ = new QLineEdit;
    QCheckBox* automatic_ = new QCheckBox(ValueEditor::tr("Auto"));
};

} // namespace

ValueEditor* ValueEditor::create(const Parameter& parameter, const QString& objectName) {
    const Value& value = parameter.defaultValue;
    if (std::holds_alternative<bool>(value)) {
        return new SwitchEditor(objectName);
    }
    if (std::holds_alternative<Choice>(value)) {
        return new ChoiceEditor(parameter, objectName);
    }
    if (std::holds_alternative<Steps>(value)) {
        return new StepsEditor(parameter, objectName);
    }
    return new NumberEditor(parameter, objectName);
}

} // namespace scarp::ui
