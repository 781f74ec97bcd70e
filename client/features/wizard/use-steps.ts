import { useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { paths } from '#shared/paths';
import { readLinkState } from '#client/lib/routing/link-state';
import { returnAddress, withReturnAddress } from '#client/lib/routing/return-address';
import { overPage, useStepBack } from '#client/lib/routing/use-step-back';
import { wizardDraft, type WizardDraft } from '#client/entities/registry/wizard-draft';

interface Steps {
  step: WizardDraft['step'];
  next: () => void;
  back: () => void;
  /** Like `back`, but within this render. */
  showFirst: () => void;
  /** Puts `path` in the place of both steps, so that Back does not open an empty wizard. */
  leaveFor: (path: string) => Promise<void>;
}

const inPlace = { replace: true, state: { keepScroll: true } };

function namesSecondStep(search: string): boolean {
  return new URLSearchParams(search).get('step') === '2';
}

/** The second step is a history entry. The draft remembers the step too, for the next visit. */
export function useSteps(isFirstDone: boolean): Steps {
  const navigate = useNavigate();
  const location = useLocation();
  const firstStep = withReturnAddress(paths.createRegistry(), returnAddress(location.search));
  const secondStep = `${firstStep}${firstStep.includes('?') ? '&' : '?'}step=2`;
  const isAskedFor = namesSecondStep(location.search);
  const step = isAskedFor && isFirstDone ? 2 : 1;
  const isArriving = useRef(true);

  useLayoutEffect(() => {
    const draft = wizardDraft.get();
    const resumes = isArriving.current && isFirstDone && draft?.step === 2;
    isArriving.current = false;
    if (isAskedFor && !isFirstDone) void navigate(firstStep, inPlace);
    else if (!isAskedFor && resumes) void navigate(secondStep, inPlace);
    else if (draft && draft.step !== step) wizardDraft.set({ ...draft, step });
  }, [isAskedFor, isFirstDone, step, firstStep, secondStep, navigate]);

  return {
    step,
    next: () => void navigate(secondStep, { state: overPage }),
    back: useStepBack(firstStep),
    showFirst: () => void navigate(firstStep, inPlace),
    leaveFor: async (path) => {
      if (readLinkState(location.state).isOverPage && namesSecondStep(window.location.search)) {
        await new Promise((resolve) => {
          window.addEventListener('popstate', resolve, { once: true });
          void navigate(-1);
        });
      }
      await navigate(path, { replace: true });
    },
  };
}
