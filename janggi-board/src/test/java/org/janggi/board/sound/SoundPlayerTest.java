package org.janggi.board.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoundPlayerTest {
    private final List<String> calls = new CopyOnWriteArrayList<>();
    private final CompletableFuture<byte[]> written = new CompletableFuture<>();
    private final CompletableFuture<Thread> closedBy = new CompletableFuture<>();

    @Test
    void aSoundIsPlayedInTheBackgroundAndLeavesNoLineOrThread() throws Exception {
        new SoundPlayer(this::fakeLine).play(Sound.CAPTURE);

        Thread player = closedBy.get(30, TimeUnit.SECONDS);
        assertThat(player).isNotSameAs(Thread.currentThread());
        assertThat(calls).containsExactly("open", "start", "write", "drain", "close");
        assertThat(written.get()).isEqualTo(SoundSynthesizer.of(Sound.CAPTURE));
        player.join(30_000);
        assertThat(player.isAlive()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBusyOrMissingDeviceIsNoErrorAndIsTriedAgain(boolean busy) throws Exception {
        CompletableFuture<Thread> refused = new CompletableFuture<>();
        List<Throwable> uncaught = new CopyOnWriteArrayList<>();
        SoundPlayer speaker = new SoundPlayer(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> uncaught.add(error));
            if (!refused.complete(Thread.currentThread())) {
                return fakeLine();
            }
            if (busy) {
                throw new LineUnavailableException();
            }
            throw new IllegalArgumentException("No line matching interface SourceDataLine is supported");
        });

        speaker.play(Sound.MOVE);
        refused.get(30, TimeUnit.SECONDS).join(30_000);
        speaker.play(Sound.CHECK);

        assertThat(written.get(30, TimeUnit.SECONDS)).isEqualTo(SoundSynthesizer.of(Sound.CHECK));
        assertThat(uncaught).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aSoundIsAudibleUnclippedAndEndsWithoutAClick(Sound sound) {
        ByteBuffer bytes = ByteBuffer.wrap(SoundSynthesizer.of(sound)).order(ByteOrder.LITTLE_ENDIAN);
        int[] levels = IntStream.range(0, bytes.limit() / 2)
                .map(i -> Math.abs(bytes.getShort(2 * i)))
                .toArray();

        assertThat(IntStream.of(levels).max().orElseThrow()).isBetween(8_000, 28_000);
        assertThat(IntStream.of(levels).skip(levels.length - 100)).allMatch(level -> level < 10);
    }

    private SourceDataLine fakeLine() {
        return (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (line, method, arguments) -> {
                    calls.add(method.getName());
                    if (method.getName().equals("write")) {
                        written.complete((byte[]) arguments[0]);
                        return arguments[2];
                    }
                    if (method.getName().equals("close")) {
                        closedBy.complete(Thread.currentThread());
                    }
                    return null;
                });
    }
}
