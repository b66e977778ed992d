from facilitator.cli.main import main
from facilitator.cli.supervisor import leave

leave(main())
