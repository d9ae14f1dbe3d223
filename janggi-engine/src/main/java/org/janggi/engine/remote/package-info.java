/** Games that are refereed elsewhere: what the remote player is asked, and what it reports. */
@NullMarked
package org.janggi.engine.remote;

import org.jspecify.annotations.NullMarked;
