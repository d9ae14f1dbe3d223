/** Benchmarks of the assembled app, each beside a peer measured in the same run. */
@NullMarked
package org.janggi.bench;

import org.jspecify.annotations.NullMarked;
