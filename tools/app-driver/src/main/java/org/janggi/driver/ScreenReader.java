package org.janggi.driver;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.beans.PropertyChangeEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.swing.JTable;
import org.jspecify.annotations.Nullable;

/** Uses the app through the accessibility API alone. Like a real reader, it speaks only of what has the focus. */
public final class ScreenReader {
    private final Run run;

    ScreenReader(Run run) {
        this.run = run;
    }

    /** Listens to all that shows now, and forgets what it has heard. */
    public void listen() {
        run.ask(new Listen());
    }

    /** Waits to hear exactly these words, and forgets them and all before them. */
    public void hear(String words) {
        List<String> heard = new ArrayList<>();
        try {
            Wait.until("the words", () -> {
                heard.addAll(List.of(run.ask(new Hear(words))));
                return heard.contains(words);
            });
        } catch (AssertionError e) {
            throw new AssertionError("Did not hear \"" + words + "\" but " + heard, e);
        }
    }

    /** Does the first action of what has this name. */
    public void activate(String name) {
        run.ask(new Activate(name));
    }

    /** The controls and windows that show and have no name. */
    public List<String> unnamed() {
        return List.of(run.ask(new Unnamed()));
    }

    record Listen() implements Request.Action {
        @Override
        public void perform() throws Exception {
            Desk.onEventThread(() -> {
                Ear.HEARD.clear();
                showing().filter(Ear.KNOWN::add).forEach(context -> context.addPropertyChangeListener(Ear::notice));
                return true;
            });
        }
    }

    record Hear(String last) implements Request<String[]> {
        @Override
        public String[] runInApp() throws Exception {
            return Desk.onEventThread(() -> {
                int end = Ear.HEARD.indexOf(last) + 1;
                List<String> told = end == 0 ? Ear.HEARD : Ear.HEARD.subList(0, end);
                String[] words = told.toArray(String[]::new);
                told.clear();
                return words;
            });
        }
    }

    record Activate(String name) implements Request.Action {
        @Override
        public void perform() throws Exception {
            Desk.onEventThread(() -> showing()
                    .filter(context -> name.equals(context.getAccessibleName()))
                    .findFirst()
                    .orElseThrow()
                    .getAccessibleAction()
                    .doAccessibleAction(0));
        }
    }

    record Unnamed() implements Request<String[]> {
        private static final Set<AccessibleRole> CONTROLS = Set.of(
                AccessibleRole.FRAME,
                AccessibleRole.DIALOG,
                AccessibleRole.PUSH_BUTTON,
                AccessibleRole.TOGGLE_BUTTON,
                AccessibleRole.RADIO_BUTTON,
                AccessibleRole.CHECK_BOX,
                AccessibleRole.COMBO_BOX,
                AccessibleRole.SPIN_BOX,
                AccessibleRole.SLIDER,
                AccessibleRole.PROGRESS_BAR,
                AccessibleRole.TEXT,
                AccessibleRole.LIST,
                AccessibleRole.TABLE,
                AccessibleRole.PAGE_TAB_LIST,
                AccessibleRole.CANVAS);

        @Override
        public String[] runInApp() throws Exception {
            return Desk.onEventThread(() -> showing()
                    .filter(context -> CONTROLS.contains(context.getAccessibleRole()))
                    .filter(context ->
                            Objects.toString(context.getAccessibleName(), "").isBlank())
                    .filter(context -> !isPartOfAControl(context) && !isProse(context))
                    .map(Unnamed::path)
                    .toArray(String[]::new));
        }

        /** Text that cannot be edited is read out like a label. */
        private static boolean isProse(AccessibleContext context) {
            return context.getAccessibleRole().equals(AccessibleRole.TEXT)
                    && !context.getAccessibleStateSet().contains(AccessibleState.EDITABLE);
        }

        private static boolean isPartOfAControl(AccessibleContext context) {
            return context.getAccessibleParent() != null
                    && context.getAccessibleParent().getAccessibleContext().getAccessibleValue() != null;
        }

        private static String path(AccessibleContext context) {
            Accessible parent = context.getAccessibleParent();
            String own = Objects.toString(context.getAccessibleName(), "" + context.getAccessibleRole());
            return parent == null ? own : path(parent.getAccessibleContext()) + " > " + own;
        }
    }

    private static Stream<AccessibleContext> showing() {
        return Stream.of(Window.getWindows()).flatMap(window -> below(window.getAccessibleContext()));
    }

    private static Stream<AccessibleContext> below(@Nullable AccessibleContext context) {
        if (context == null
                || !context.getAccessibleStateSet().contains(AccessibleState.SHOWING)
                || context.getAccessibleStateSet().contains(AccessibleState.TRANSIENT)) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(context),
                IntStream.range(0, context.getAccessibleChildrenCount())
                        .mapToObj(context::getAccessibleChild)
                        .filter(Objects::nonNull)
                        .flatMap(child -> below(child.getAccessibleContext())));
    }

    /** The part inside the app, on its event thread. */
    private static final class Ear {
        static final List<String> HEARD = new ArrayList<>();
        static final Set<AccessibleContext> KNOWN = Collections.newSetFromMap(new WeakHashMap<>());
        private static @Nullable AccessibleContext descendant;

        static void notice(PropertyChangeEvent change) {
            Component owner =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
            AccessibleContext focused = owner == null ? null : owner.getAccessibleContext();
            Object source = change.getSource();
            String property = change.getPropertyName();
            if (property.equals(AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY) && source.equals(focused)) {
                descendant = change.getNewValue() instanceof Accessible part ? part.getAccessibleContext() : null;
                HEARD.add(descendant == null ? "" : "" + descendant.getAccessibleName());
            } else if (property.equals(AccessibleContext.ACCESSIBLE_TABLE_MODEL_CHANGED)) {
                // The cell may be gone, and Swing does not check.
                if (descendant != null && descendant.getAccessibleParent() instanceof JTable) {
                    descendant = null;
                }
            } else if (property.equals(AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY)) {
                boolean inDescendant =
                        descendant != null && descendant.getAccessibleStateSet().contains(AccessibleState.FOCUSED);
                if (source.equals(inDescendant ? descendant : focused)) {
                    HEARD.add("" + change.getNewValue());
                }
            }
        }
    }
}
