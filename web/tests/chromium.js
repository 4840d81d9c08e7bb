import { execFileSync } from 'node:child_process';

const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();

/** A name for this machine that a browser does not trust as it does localhost, like a teacher's laptop. */
export const PLAIN_NAME = 'classroom.test';

export const launchOptions = (...args) => ({
  executablePath,
  args: ['--disable-quic', '--no-proxy-server', `--host-resolver-rules=MAP ${PLAIN_NAME} 127.0.0.1`, ...args],
});
