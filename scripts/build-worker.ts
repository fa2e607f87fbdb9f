// A dry run of the deployment, so that the launcher and the tests run the very bundle that is deployed.
import { wrangler } from './wrangler.ts';

// Only warnings and errors are shown: wrangler prints its telemetry notice even when it sends nothing.
process.exitCode = (await wrangler(['deploy', '--dry-run', '--outdir', 'dist/worker'], 'errors')).status;
