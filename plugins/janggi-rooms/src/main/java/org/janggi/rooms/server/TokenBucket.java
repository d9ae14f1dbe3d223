package org.janggi.rooms.server;

/** A token bucket: so many at once, and so many more each second. */
final class TokenBucket {
    private final double burst;
    private final double perSecond;
    private double left;
    private long filledAt;

    TokenBucket(double burst, double perSecond, long now) {
        this.burst = burst;
        this.perSecond = perSecond;
        left = burst;
        filledAt = now;
    }

    boolean take(long now) {
        boolean allowed = !isSpent(now);
        left -= allowed ? 1 : 0;
        return allowed;
    }

    boolean isSpent(long now) {
        return refill(now) < 1;
    }

    boolean isFull(long now) {
        return refill(now) >= burst;
    }

    private double refill(long now) {
        left = Math.min(burst, left + (now - filledAt) * perSecond / 1000);
        filledAt = now;
        return left;
    }
}
