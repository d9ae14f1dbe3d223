package org.janggi.driver;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.Serializable;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.Logger;

/** What the driver asks of the probe. Both sides load the same classes, so a request carries its own work. */
interface Request<T extends Serializable> extends Serializable {

    T runInApp() throws Exception;

    /** The answer to a request that threw. */
    record Failure(String trace) implements Serializable {}

    /** A request with no answer but that it is done. */
    interface Action extends Request<Boolean> {
        void perform() throws Exception;

        @Override
        default Boolean runInApp() throws Exception {
            perform();
            return true;
        }
    }

    record Pid() implements Request<Long> {
        @Override
        public Long runInApp() {
            return ProcessHandle.current().pid();
        }
    }

    /** Asks without touching AWT, whose settings the app must be the first to choose. */
    record HasEventThread() implements Request<Boolean> {
        @Override
        public Boolean runInApp() {
            return Thread.getAllStackTraces().keySet().stream()
                    .anyMatch(thread -> thread.getName().startsWith("AWT-EventQueue"));
        }
    }

    record Tree() implements Request<UiNode> {
        @Override
        public UiNode runInApp() throws Exception {
            return Desk.whenSettled(Nodes::ofScreen);
        }
    }

    record MoveMouse(Point to) implements Action {
        @Override
        public void perform() {
            Desk.INSTANCE.move(to);
        }
    }

    record Button(int mask, boolean down) implements Action {
        @Override
        public void perform() throws Exception {
            Desk.INSTANCE.button(mask, down);
        }
    }

    record Wheel(int notches) implements Action {
        @Override
        public void perform() {
            Desk.INSTANCE.wheel(notches);
        }
    }

    /** Keys held down in this order and then let go. */
    record Chord(List<Integer> keys) implements Action {
        @Override
        public void perform() throws Exception {
            Desk.INSTANCE.chord(keys);
        }
    }

    record Pixels(Rectangle area) implements Request<int[]> {
        @Override
        public int[] runInApp() {
            return Desk.INSTANCE.pixels(area);
        }
    }

    record Screenshot() implements Request<byte[]> {
        @Override
        public byte[] runInApp() throws Exception {
            return Desk.INSTANCE.png();
        }
    }

    record ReadClipboard() implements Request<String> {
        @Override
        public String runInApp() throws Exception {
            return Desk.readClipboard();
        }
    }

    record WriteClipboard(String text) implements Action {
        @Override
        public void perform() {
            Desk.writeClipboard(text);
        }
    }

    /** The platform holds log records back for some seconds. */
    record FlushLog() implements Action {
        @Override
        public void perform() {
            for (Handler handler : Logger.getLogger("").getHandlers()) {
                handler.flush();
            }
        }
    }

    /** JaCoCo writes what it has measured when the JVM exits, which a killed one never does. */
    record DumpCoverage() implements Action {
        @Override
        public void perform() throws ReflectiveOperationException {
            if (ClassLoader.getSystemResource("org/jacoco/agent/rt/RT.class") == null) {
                return;
            }
            Object agent = Class.forName("org.jacoco.agent.rt.RT")
                    .getMethod("getAgent")
                    .invoke(null);
            Class.forName("org.jacoco.agent.rt.IAgent")
                    .getMethod("dump", boolean.class)
                    .invoke(agent, true);
        }
    }

    record CloseWindow() implements Action {
        @Override
        public void perform() {
            Desk.closeMainWindow();
        }
    }
}
