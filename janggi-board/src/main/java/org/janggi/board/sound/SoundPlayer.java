package org.janggi.board.sound;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.openide.util.lookup.ServiceProvider;

/** Plays sounds in the background. It holds the audio device only while one lasts, and does without if there is none. */
@ServiceProvider(service = SoundPlayer.class)
public final class SoundPlayer {

    private static final Logger LOG = Logger.getLogger(SoundPlayer.class.getName());

    interface Device {
        SourceDataLine line() throws LineUnavailableException;
    }

    private final Device device;
    private final Map<Sound, byte[]> made = new EnumMap<>(Sound.class);
    /** One thread, which ends when idle. Only the newest sound waits, so that none is heard long after its move. */
    private final Executor background = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(1),
            SoundPlayer::thread,
            new ThreadPoolExecutor.DiscardOldestPolicy());

    public SoundPlayer() {
        this(() -> AudioSystem.getSourceDataLine(SoundSynthesizer.FORMAT));
    }

    SoundPlayer(Device device) {
        this.device = device;
    }

    public void play(Sound sound) {
        background.execute(() -> playNow(sound));
    }

    private void playNow(Sound sound) {
        try (SourceDataLine line = device.line()) {
            byte[] samples = made.computeIfAbsent(sound, SoundSynthesizer::of);
            line.open(SoundSynthesizer.FORMAT);
            line.start();
            line.write(samples, 0, samples.length);
            line.drain();
        } catch (LineUnavailableException | IllegalArgumentException | SecurityException | LinkageError e) {
            // Asked again for the next sound, since headphones come and go.
            LOG.log(Level.FINE, "No audio device can play the sound", e);
        }
    }

    private static Thread thread(Runnable work) {
        Thread thread = new Thread(work, "Janggi sound");
        thread.setDaemon(true);
        return thread;
    }
}
