package org.janggi.lab;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.janggi.computer.uci.UciCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lets a copy of the lab's jars play matches without the app. */
@Command(name = "uci")
final class UciEngine implements Callable<Integer> {
    @Mixin
    UciCommand engine = new UciCommand();

    @Override
    public Integer call() throws IOException {
        return engine.run(System.in, System.out, System.err);
    }
}
